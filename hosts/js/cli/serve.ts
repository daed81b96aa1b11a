// `serve` and `play`, which show pages to this machine alone.
import { zipSync } from "fflate";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, parse, posix, resolve } from "node:path";
import { unescape } from "node:querystring";
import sirv from "sirv";
import { list_files, read_files } from "../src/folder.js";
import { PLAYER_FOLDER, run_command_apart } from "./command.js";

/** Gives a reply of its own for a path, or none to leave it to the folder. */
type Route = (path: string) => Uint8Array | string | undefined;

function is_folder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export async function serve(folder: string, port: number, query = "", route?: Route): Promise<void> {
  if (!is_folder(folder)) throw new Error(`there is no folder ${folder}`);
  const files = sirv(folder, { dev: true });
  const answer = (request: IncomingMessage, response: ServerResponse) => {
    // Another site could otherwise point its own name at this machine, and read the pack.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
      return void response.writeHead(403).end();
    // sirv shows hidden files in this mode.
    if (/(\/|\\|%2f|%5c)(\.|%2e)/i.test(request.url ?? "")) return void response.writeHead(404).end();
    try {
      const { pathname, search } = new URL(`http://localhost${request.url}`);
      // A page's own files are found from its folder.
      if (!pathname.endsWith("/") && is_folder(join(folder, unescape(pathname))))
        return void response.writeHead(302, { location: `./${posix.basename(pathname)}/${search}` }).end();
      const own = route?.(request.url ?? "");
      if (own === undefined) files(request, response);
      else response.writeHead(200, { "cache-control": "no-store" }).end(own);
    } catch (error) {
      // A file may go while it is being read, as one does when an editor saves it. The page then asks again.
      response.writeHead(503, { "content-type": "text/plain; charset=utf-8" }).end((error as Error).message);
    }
  };
  const server = createServer(answer);
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: Error) => {
    throw new Error(`cannot serve on port ${port}, so choose another with --port: ${error.message}`);
  });
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}/${query}\nCtrl-C stops it.`);
}

function follow_folder(folder: string): Route {
  return (path) => {
    if (path === "/version") {
      const stamps = list_files(folder).map((file) => [
        file,
        statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs,
      ]);
      return createHash("sha256").update(JSON.stringify(stamps)).digest("hex");
    }
    if (path !== "/fracas-pack.zip") return undefined;
    const files = Object.entries(read_files(folder)).map(([file, bytes]) => [`pack/${file}`, bytes] as const);
    return zipSync(Object.fromEntries(files), { level: 0 });
  };
}

export interface Play {
  port: number;
  /** For the page, which reads them from its address. */
  settings: Record<string, string>;
}

/** The workbench in a browser. A folder's edits show as they are saved. Gives an exit code if it could not start. */
export async function play(pack: string, { port, settings }: Play): Promise<number | undefined> {
  const query = `?tools&${new URLSearchParams({ name: parse(resolve(pack)).name, ...settings })}`;
  if (is_folder(pack)) return void (await serve(PLAYER_FOLDER, port, `${query}&watch`, follow_folder(pack)));
  const site = mkdtempSync(join(tmpdir(), "fracas-"));
  process.once("exit", () => rmSync(site, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
  return run_command_apart(["export", pack, "--to", site, "--quiet"]) || void (await serve(site, port, query));
}

export async function watch_replay(file: string, port: number): Promise<void> {
  const replay = readFileSync(file);
  await serve(PLAYER_FOLDER, port, "?tools&replay", (path) => (path === "/fight.replay" ? replay : undefined));
}
