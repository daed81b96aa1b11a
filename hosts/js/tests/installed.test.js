// The tarball, as a user gets it: outside the checkout, through npm, TypeScript and Vite.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { host, launch } from "./browser.js";
import { PACKAGE, ROOT, folder, ok, run } from "./common.js";

const FIGHT = `
import { Pack, World, vector } from "fracas";
const files = import.meta.glob("./**/*.{luau,csv,json}", { base: "./pack", query: "?raw", import: "default", eager: true });
export async function fight() {
  const world = new World(await Pack.load(files), { seed: 7 });
  const mage = world.spawn("mage", { team: 1 });
  mage.cast("fireball", { target: world.spawn("goblin", { team: 2, position: vector(5, 0) }) });
  for (let tick = 0; tick < 200; tick++) world.step();
  return world.hash();
}`;

const TYPED = `
import { Pack, World, vector, type Unit } from "fracas";
const world = new World(await Pack.load({}));
const mage: Unit = world.spawn("mage", { position: vector(1, 2) });
mage.learn("zap", 2);
new Blob([world.save_state(), world.finish_recording()]);
// @ts-expect-error
mage.add_buff("burn", { stack: 2 });
// @ts-expect-error
world.damage({ target: mage.buffs()[0], damage: 1 });
// @ts-expect-error
world.spawn("mage", { position: { x: 1, y: 2, z: 0 } });
// @ts-expect-error
mage.alive = false;`;

const project = folder({
  "package.json": '{ "type": "module", "private": true }',
  "index.html": '<script type="module" src="./page.js"></script>',
  "fight.js": FIGHT,
  "worker.js": 'import { fight } from "./fight.js"; fight().then(postMessage);',
  "page.js": `import { fight } from "./fight.js";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    window.hashes = Promise.all([fight(), new Promise((done) => (worker.onmessage = (event) => done(event.data)))]);`,
  "typed.ts": TYPED,
});
const tool = (name, ...args) => ok(run(project, join(ROOT, "hosts/js/node_modules/.bin", name), ...args));
const tarball = ok(run(project, "npm", "pack", "--silent", PACKAGE)).trim();
ok(run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`));
for (const copy of ["hosts/duel.luau", "pack/duel.luau"]) cpSync(join(ROOT, "hosts/duel.luau"), join(project, copy));
cpSync(join(ROOT, "hosts/js/examples/duel.js"), join(project, "duel.js"));
const duel = ok(run(project, process.execPath, "duel.js"));

test("the example plays the same duel as Rust's", () => {
  assert.equal(duel, ok(run(ROOT, join(process.env.FRACAS, "../examples/duel"))));
});

test("the types take what is right and refuse what is wrong", () => {
  tool("tsc", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts");
});

test("a Vite build plays it in a page and in a worker", async (context) => {
  tool("vite", "build", "--base", "./");
  const browser = await launch();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await host(join(project, "dist")));
  const hash = duel.trim().split(" ").at(-1);
  assert.deepEqual(await page.evaluate(() => window.hashes), [hash, hash]);
});

test("the tutorial can be followed with npx", () => {
  const page = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
  const printed = [];
  for (const [, language, file, body] of page.matchAll(/^```(\w+) ?(\S*)\n(.*?)^```/gms)) {
    if (file) writeFileSync(join(project, file), body);
    const lines = language === "console" ? [...body.matchAll(/^\$ (fracas (?!play).*)/gm)] : [];
    for (const [, line] of lines) printed.push(run(project, "npx", "--offline", ...line.split(" ")));
  }
  assert.equal(printed.length, 5);
  assert.match(printed.map(ok).join(""), /0 failed.*burn.*win rate/s);
});
