// Runs the `fracas` command's own module.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Worker, parentPort, workerData } from "node:worker_threads";
import { mend_files, type FileSystem } from "./files.js";

export const PLAYER_FOLDER = fileURLToPath(new URL("./player", import.meta.url));

/** The main thread's is too small for deeply nested scripts, and cannot be changed on every system. */
const STACK_MEGABYTES = 256;

/** How much a function runs before it is optimised. At Node 20's own, a third of a short run goes in compiling. */
const TIERING_BUDGET = 20_000_000;

interface Settings {
  arguments: string[];
  preRun: ((module: { ENV: Record<string, string>; FS: FileSystem }) => void)[];
  onExit(code: number): void;
}

/** Gives its exit code. */
export function run_command(args: string[]): Promise<number> {
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`);
  // The module writes to the process's own output. Piping the worker's there would make those writes non-blocking.
  const options = { workerData: args, stdout: true, stderr: true, resourceLimits: { stackSizeMb: STACK_MEGABYTES } };
  const worker = new Worker(new URL(import.meta.url), options);
  return new Promise<number>((resolve, reject) => worker.once("message", resolve).once("error", reject)).finally(() =>
    worker.terminate(),
  );
}

/** For a caller that has more to print, since the module closes the process's output when it ends. */
export function run_command_apart(args: string[]): number {
  return spawnSync(process.execPath, [fileURLToPath(import.meta.url), ...args], { stdio: "inherit" }).status ?? 1;
}

export async function be_the_worker(): Promise<void> {
  const start = createRequire(import.meta.url)("./command/fracas.cjs") as (settings: Settings) => Promise<unknown>;
  await start({
    arguments: workerData as string[],
    preRun: [
      (module) => Object.assign(module.ENV, { FRACAS_PLAYER: PLAYER_FOLDER }),
      (module) => mend_files(module.FS),
    ],
    onExit: (code) => parentPort?.postMessage(code),
  });
}
