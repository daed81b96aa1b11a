// node build.js MODULES OUT: puts the package and the playground together round the modules that Cargo has built.
import { build } from "esbuild";
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

/** In the order that the playground offers them, each with a file that is good to start with. */
const GAMES = {
  shooter: "skills/grenade.luau",
  moba: "sheets/values.csv",
  arpg: "skills/hero.csv",
  "tower-defense": "sheets/towers.csv",
  cards: "cards/forked_bolt.luau",
  action: "game.luau",
  cookbook: "over-time/time_bomb.luau",
};

const [modules = "", out = ""] = process.argv.slice(2);
const here = import.meta.dirname;
const root = join(here, "../..");
const manifest = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));
/** @type {Set<string>} */
const bundled = new Set();

/** @param {string} entry @param {string} file @param {import("esbuild").BuildOptions} options */
async function bundle(entry, file, options = {}) {
  const places = { absWorkingDir: here, entryPoints: [entry], outfile: join(out, file) };
  const { metafile } = await build({
    bundle: true,
    format: "esm",
    target: "es2022",
    ...places,
    ...options,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs))
    bundled.add(/^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? "");
}

/** @param {string} module @param {string} folder @param {string} script */
function copy_module(module, folder, script = `${module}.js`) {
  cpSync(join(modules, `${module}.js`), join(out, folder, script));
  cpSync(join(modules, `${module}.wasm`), join(out, folder, `${module}.wasm`));
}

/** @param {string} folder */
async function add_player(folder) {
  copy_module("player", folder);
  await bundle("page/worker.ts", `${folder}/worker.js`, { minify: true, external: ["./player.js"] });
}

function build_library() {
  const compiler = join(here, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [compiler, "-p", join(here, "src"), "--outDir", join(out, "lib")], {
    stdio: "inherit",
  });
  cpSync(join(here, "src/engine.d.ts"), join(out, "lib/engine.d.ts"));
  copy_module("engine", "lib");
}

async function build_command() {
  copy_module("fracas", "command", "fracas.cjs");
  await bundle("cli/main.ts", "cli.js", { platform: "node" });
  chmodSync(join(out, "cli.js"), 0o755);
  await add_player("player");
  await bundle("page/game.ts", "player/game.js", { minify: true });
  cpSync(join(here, "page/index.html"), join(out, "player/index.html"));
}

/** @param {string} game @param {string} first */
function zip_game(game, first) {
  const folder = join(root, "games", game);
  if (!existsSync(join(folder, first))) throw new Error(`games/${game} has no ${first}`);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  const named = paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path)]);
  writeFileSync(join(out, `playground/games/${game}.zip`), zipSync(Object.fromEntries(named)));
}

async function build_playground() {
  await add_player("playground");
  const types = readFileSync(join(root, "api/fracas.d.luau"), "utf8");
  const define = { GAMES: JSON.stringify(GAMES), TYPE_DEFINITIONS: JSON.stringify(types) };
  await bundle("playground/main.ts", "playground/main.js", { minify: true, define });
  for (const file of ["index.html", "style.css"]) cpSync(join(here, "playground", file), join(out, "playground", file));
  mkdirSync(join(out, "playground/games"));
  for (const [game, first] of Object.entries(GAMES)) zip_game(game, first);
}

/** The licences of the JavaScript that is bundled in. */
function notice() {
  const packages = [...bundled].filter((folder) => folder !== "").sort();
  const licence = (/** @type {string} */ folder) => {
    const file = readdirSync(join(here, folder)).find((name) => /^licen[cs]e/i.test(name));
    const { name, license } = JSON.parse(readFileSync(join(here, folder, "package.json"), "utf8"));
    return `${name} (${license})\n\n${file ? readFileSync(join(here, folder, file), "utf8") : ""}`;
  };
  return packages.map(licence).join("\n\n");
}

const is_earlier_build = existsSync(join(out, "lib/engine.wasm")) || existsSync(join(out, "lib/wire.js"));
if (readdirSync(out).length > 0 && !is_earlier_build)
  throw new Error(`${out} holds other files. Name a new or empty folder`);
for (const folder of ["lib", "command", "docs", "player", "playground"])
  rmSync(join(out, folder), { recursive: true, force: true });
build_library();
await build_command();
await build_playground();
for (const folder of [".", "playground"]) writeFileSync(join(out, folder, "NOTICE.txt"), notice());
for (const file of ["LICENSE-APACHE", "LICENSE-MIT", "hosts/js/README.md"]) {
  cpSync(join(root, file), join(out, file.replace("hosts/js/", "")));
}
cpSync(join(root, "docs"), join(out, "docs"), { recursive: true, filter: (path) => !path.endsWith(".png") });
const own_fields = { private: undefined, scripts: undefined, prettier: undefined, devDependencies: undefined };
writeFileSync(join(out, "package.json"), JSON.stringify({ ...manifest, ...own_fields }, null, 2) + "\n");
