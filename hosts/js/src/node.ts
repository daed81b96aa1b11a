// What only Node can do.
import { readFileSync, statSync } from "node:fs";
import { basename, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { read_files } from "./folder.js";
import { Pack } from "./pack.js";

/** Loads a folder, a zip, or one `.luau` file that needs no other. */
export async function open_pack(place: string | URL): Promise<Pack> {
  const path = place instanceof URL ? fileURLToPath(place) : place;
  const { name, ext } = parse(resolve(path));
  if (statSync(path).isDirectory()) return Pack.load(read_files(path), name);
  return Pack.load(ext.toLowerCase() === ".zip" ? readFileSync(path) : { [basename(path)]: readFileSync(path) }, name);
}
