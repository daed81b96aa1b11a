// A pack's folder, from Node.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Those that a pack can read. */
const KINDS = /\.(luau|json|csv|tsv|txt|xlsx|xlsm|xls|ods|png|wav|ogg|ttf|otf|ttc)$/i;

/** Its files' paths within it. Hidden ones, spreadsheets' lock files and links that lead out of it are left out. */
export function list_files(folder: string): string[] {
  const root = realpathSync(folder) + sep;
  const seen = new Set<string>();
  const visit = (inside: string): string[] => {
    const stats = statSync(join(root, inside), { throwIfNoEntry: false });
    const real = stats && realpathSync(join(root, inside)) + sep;
    if (!stats || !real?.startsWith(root) || seen.has(real)) return [];
    seen.add(real);
    if (!stats.isDirectory()) return KINDS.test(inside) ? [inside] : [];
    const names = readdirSync(real).filter((name) => !/^[.~]|^node_modules$/.test(name));
    return names.sort().flatMap((name) => visit(inside ? `${inside}/${name}` : name));
  };
  return visit("");
}
