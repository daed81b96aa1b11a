// Debian's Chromium, and sites served to it from this machine.
import { execFileSync } from "node:child_process";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const DESKTOP = { viewport: { width: 1440, height: 860 } };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export function launch() {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [...quiet, "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

/** Serves it under a sub-path, as most hosts would, and gives its address. */
export async function host(site) {
  const files = sirv(site, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/some/where/")) return response.writeHead(404).end();
    request.url = request.url.slice("/some/where".length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/some/where/`;
}
