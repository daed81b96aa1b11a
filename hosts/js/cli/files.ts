// Mends emscripten's way to Node's files, where it differs from a system's own.
import { constants, fstatSync, readdirSync, type Dirent } from "node:fs";

interface Folder {
  path: string;
}

/** The parts of emscripten's `FS` that are replaced. */
export interface FileSystem {
  lookupNode: (folder: Folder, name: string) => { id: number; mode: number };
  open: (...args: unknown[]) => { nfd: number; seekable: boolean };
}

function mode_of(entry: Dirent | undefined): number {
  if (entry?.isDirectory()) return constants.S_IFDIR;
  return entry?.isSymbolicLink() ? constants.S_IFLNK : constants.S_IFREG;
}

export function mend_files(files: FileSystem): void {
  // Its own looks each name of a listing up again. It refuses a folder that was reached by a link, and silently ends the
  // listing at a name that has just gone or is not UTF-8.
  const listings = new WeakMap<Folder, Map<string, Dirent>>();
  files.lookupNode = (folder, name) => {
    const list = () => readdirSync(folder.path, { withFileTypes: true }).map((entry) => [entry.name, entry] as const);
    const listing = listings.get(folder) ?? new Map(list());
    listings.set(folder, listing);
    return { id: 1, mode: mode_of(listing.get(name)) };
  };

  // It would seek in a pipe.
  const { open } = files;
  files.open = (...args) => {
    const stream = open(...args);
    stream.seekable = fstatSync(stream.nfd).isFile();
    return stream;
  };
}
