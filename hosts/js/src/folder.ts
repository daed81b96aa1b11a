// A pack's folder, from Node. The module cannot reach the disk, so it is given every file that loading might read.
import { existsSync, readFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { invalid } from "./errors.js";

/** Those that a pack can read. */
const KINDS = /\.(luau|json|csv|tsv|txt|xlsx|xlsm|xls|ods|png|wav|ogg|ttf|otf|ttc)$/i;
const SCRIPT = /\.(luau|timeline\.json)$/;

/** Tools' own files, and spreadsheets' lock files. */
const HIDDEN = /^[.~]|^node_modules$/;

/** Links are followed, but not round in a loop. */
function walk(root: string, is_wanted: (name: string) => boolean): string[] {
  const visit = (inside: string, above: string[]): string[] => {
    const path = join(root, inside);
    if (!existsSync(path) || !statSync(path).isDirectory()) return KINDS.test(inside) ? [inside] : [];
    const real = realpathSync(path);
    if (above.includes(real)) return [];
    const names = readdirSync(path).filter(is_wanted).sort();
    return names.flatMap((name) => visit(inside ? `${inside}/${name}` : name, [...above, real]));
  };
  return visit("", []);
}

/** `undefined` for a link that leads nowhere, or out of the pack. */
function real_path(root: string, file: string): string | undefined {
  const real = existsSync(join(root, file)) ? realpathSync(join(root, file)) : undefined;
  return real?.startsWith(root + sep) ? real : undefined;
}

/** Its files' paths within it. Hidden ones are left out unless a script names them. */
export function list_files(folder: string): string[] {
  const root = realpathSync(folder);
  const scripts = walk(root, (name) => !HIDDEN.test(name)).filter((file) => SCRIPT.test(file) && real_path(root, file));
  const code = scripts.map((file) => readFileSync(join(root, file), "utf8")).join("\n");
  return walk(root, (name) => !HIDDEN.test(name) || code.includes(name.replace(/\.luau$/, "")));
}

/** By their paths within it. A script that links lead to as well is given once, by its own path if that is visible. */
export function read_files(folder: string): Record<string, Uint8Array> {
  const root = realpathSync(folder);
  const found = list_files(root).map((file) => ({ file, real: real_path(root, file) }));
  const is_link = ({ file, real }: (typeof found)[number]) => Number(real !== join(root, file));
  const scripts = new Set<string>();
  const files: Record<string, Uint8Array> = {};
  for (const { file, real } of found.sort((a, b) => is_link(a) - is_link(b))) {
    const is_script = SCRIPT.test(file) && !file.split("/").some((name) => name.startsWith("."));
    if (real === undefined) {
      if (is_script) throw invalid(`"${file}" is a link that leads nowhere, or outside the pack's folder`);
    } else if (!(is_script && scripts.has(real))) {
      files[file] = readFileSync(real);
      if (is_script) scripts.add(real);
    }
  }
  return files;
}
