// A pack's folder, from Node. The module cannot reach the disk, so it is given every file that loading might read.
import { existsSync, readFileSync, readdirSync, realpathSync, statSync, type Dirent } from "node:fs";
import { join, sep } from "node:path";
import { invalid } from "./errors.js";

/** Those that a pack can read. */
const KINDS = /\.(luau|json|csv|tsv|txt|xlsx|xlsm|xls|ods|png|wav|ogg|ttf|otf|ttc)$/i;
const SCRIPT = /\.(luau|timeline\.json)$/;

/** A pack refuses a larger file. */
const LARGEST = 256 << 20;

function is_hidden(file: string): boolean {
  return file.split("/").some((name) => name.startsWith("."));
}

/** One that is loaded without being required. */
function is_script(file: string): boolean {
  return SCRIPT.test(file) && !is_hidden(file);
}

function leads_to_folder(entry: Dirent, path: string): boolean {
  return entry.isSymbolicLink() ? existsSync(path) && statSync(path).isDirectory() : entry.isDirectory();
}

/** Links are followed, but not round in a loop. */
function walk(root: string, is_wanted: (name: string) => boolean): string[] {
  const visit = (inside: string, above: string[]): string[] => {
    const real = realpathSync.native(join(root, inside));
    if (above.includes(real)) return [];
    const entries = readdirSync(real, { withFileTypes: true }).filter((entry) => is_wanted(entry.name));
    return entries.flatMap((entry) => {
      const file = inside + entry.name;
      if (leads_to_folder(entry, join(root, file))) return visit(`${file}/`, [...above, real]);
      return KINDS.test(file) ? [file] : [];
    });
  };
  return visit("", []).sort();
}

/** `undefined` unless it leads to an ordinary file in the pack, which is not too large. */
function real_path(root: string, file: string): string | undefined {
  if (!existsSync(join(root, file))) return undefined;
  const real = realpathSync(join(root, file));
  const stats = statSync(real);
  return real.startsWith(root + sep) && stats.isFile() && stats.size <= LARGEST ? real : undefined;
}

/** Its files' paths within it. Hidden ones are left out unless a visible script names them. */
export function list_files(folder: string): string[] {
  const root = realpathSync(folder);
  const scripts = walk(root, (name) => !is_hidden(name)).filter((file) => is_script(file) && real_path(root, file));
  const code = scripts.map((file) => readFileSync(join(root, file), "utf8")).join("\n");
  const files = walk(root, (name) => !is_hidden(name) || code.includes(name.replace(/\.luau$/, "")));
  // Other packages' data, and the lock files of spreadsheets.
  return files.filter((file) => is_script(file) || !/(^|\/)(node_modules\/|~\$)/.test(file));
}

/** By their paths within it. A script that links lead to as well is given once, by its own path if that is visible. */
export function read_files(folder: string): Record<string, Uint8Array> {
  const root = realpathSync(folder);
  const found = list_files(root).map((file) => ({ file, real: real_path(root, file) }));
  const is_link = ({ file, real }: (typeof found)[number]) => Number(real !== join(root, file));
  const scripts = new Set<string>();
  const files: Record<string, Uint8Array> = {};
  for (const { file, real } of found.sort((a, b) => is_link(a) - is_link(b))) {
    if (real === undefined) {
      if (is_script(file) && !file.endsWith(".test.luau"))
        throw invalid(`"${file}" leads nowhere or outside the pack's folder, is no ordinary file, or is over 256 MiB`);
    } else if (!(is_script(file) && scripts.has(real))) {
      files[file] = readFileSync(real);
      if (is_script(file)) scripts.add(real);
    }
  }
  return files;
}
