// What only Node can do.
import { readFileSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { list_files } from "./folder.js";
import { Pack } from "./pack.js";

/** Loads a folder, a zip, or one `.luau` file that needs no other. */
export async function open_pack(path: string): Promise<Pack> {
  const { name, ext } = parse(resolve(path));
  if (statSync(path).isDirectory()) {
    return Pack.load(Object.fromEntries(list_files(path).map((file) => [file, readFileSync(join(path, file))])), name);
  }
  return Pack.load(ext.toLowerCase() === ".zip" ? readFileSync(path) : { [basename(path)]: readFileSync(path) }, name);
}
