// The tests take the built package from FRACAS_WEB, and the native command, to compare with, from FRACAS.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");
export const PACKAGE = process.env.FRACAS_WEB;

export function folder(files = {}) {
  const made = mkdtempSync(join(tmpdir(), "fracas-test-"));
  process.once("exit", () => rmSync(made, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(made, path)), { recursive: true });
    writeFileSync(join(made, path), text);
  }
  return made;
}

export function run(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  return { status, stdout, stderr };
}

export const native = (cwd, line) => run(cwd, process.env.FRACAS, ...line.split(" "));
export const wasm = (cwd, line) => run(cwd, process.execPath, join(PACKAGE, "cli.js"), ...line.split(" "));

/** What it printed. */
export function ok({ status, stdout, stderr }) {
  if (status !== 0) throw new Error(`exit ${status}\n${stdout}\n${stderr}`);
  return stdout;
}
