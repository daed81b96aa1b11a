// Plays the game in Chromium with real keys and clicks, and has the native command verify its replays.
// FRACAS names that command. With FRACAS_PICTURES, it leaves screenshots there.
/* global game, heard, next_frame */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, preview } from "vite";

const work = mkdtempSync(join(tmpdir(), "fracas-third-person-"));
const site = { root: import.meta.dirname, logLevel: "error", build: { outDir: join(work, "site") } };
await build(site);
const server = await preview({ ...site, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
  ],
});
after(async () => {
  await browser.close();
  await server.close();
  rmSync(work, { recursive: true });
});

const page = await browser.newPage({ viewport: { width: 800, height: 450 } });
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
page.setDefaultTimeout(120_000);
// Frames come only when the test asks for them, and the seed is fixed, so the machine's speed changes nothing.
await page.addInitScript(() => {
  let now = 0;
  const waiting = [];
  Date.now = () => 1;
  window.requestAnimationFrame = (draw) => waiting.push(draw);
  window.next_frame = () => {
    now += 50;
    for (const draw of waiting.splice(0)) draw(now);
  };
});
await page.goto(server.resolvedUrls.local[0]);
await page.waitForFunction(() => window.game, undefined, { polling: 100 });
await page.evaluate(() => {
  window.heard = [];
  game.on_event = (event) => heard.push({ ...event, subject: 0, source: 0, target: event.target?.bits.toString() });
  // The test turns the camera itself, before each tick, toward whatever `window.gaze` gives.
  const { controls } = game;
  const give_inputs = controls.give_inputs.bind(controls);
  controls.give_inputs = (world, hero, physics) => {
    const { point, is_aimed } = window.gaze?.() ?? {};
    for (let round = 0; point && round < 4; round++) {
      const from = is_aimed ? controls.shoulder(hero.position) : hero.position;
      controls.yaw = Math.atan2(point.y - from.y, point.x - from.x);
      controls.pitch = is_aimed ? Math.atan2(point.z - from.z, Math.hypot(point.x - from.x, point.y - from.y)) : -0.15;
    }
    give_inputs(world, hero, physics);
  };
});
await page.mouse.move(400, 225);

const fracas = (...args) => execFileSync(process.env.FRACAS, args, { encoding: "utf8", stdio: "pipe" });
const picture = (name) =>
  process.env.FRACAS_PICTURES && page.screenshot({ path: join(process.env.FRACAS_PICTURES, `${name}.png`) });
const hero = () => page.evaluate(() => ({ ...game.stage.hero.position, hp: game.stage.hero.hp }));
const foes = await page.evaluate(() => game.stage.world.units({ team: 2 }).map((foe) => foe.bits.toString()));
const hits_on = (foe) =>
  page.evaluate((foe) => heard.filter((event) => event.kind === "hit" && event.target === foe), foe);

/** Plays until `look` finds something in the page, and gives that. */
async function play_until(look, argument) {
  for (let frame = 0; frame < 400; frame++) {
    const found = await page.evaluate(look, argument);
    if (found) return found;
    await page.evaluate(() => next_frame());
  }
  assert.fail(`20 s passed without ${look}. The hero: ${JSON.stringify(await hero())}`);
}

async function wait(seconds) {
  const end = (await page.evaluate(() => game.stage.world.time)) + seconds;
  await play_until((end) => game.stage.world.time >= end, end);
}

async function walk_to(x, y) {
  await page.evaluate((point) => (window.gaze = () => ({ point })), { x, y });
  await page.keyboard.down("KeyW");
  const is_there = ({ x, y }) => Math.hypot(game.stage.hero.position.x - x, game.stage.hero.position.y - y) < 0.4;
  await play_until(is_there, { x, y });
  await page.keyboard.up("KeyW");
}

/** With a height above its feet, it puts the crosshair there. */
function look_at(foe, above) {
  const follow = ([bits, above]) => {
    const unit = game.stage.world.handle(BigInt(bits));
    window.gaze = () =>
      unit.exists ? { point: { ...unit.position, z: unit.position.z + above }, is_aimed: above > 0 } : {};
  };
  return page.evaluate(follow, [foe, above]);
}

async function click(button, seconds) {
  await page.mouse.down({ button });
  await page.mouse.up({ button });
  await wait(seconds);
}

async function verify_replay() {
  await page.evaluate(() => document.exitPointerLock());
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const path = join(process.env.FRACAS_PICTURES ?? work, download.suggestedFilename());
  await download.saveAs(path);
  const report = JSON.parse(fracas("replay", path, "--json"));
  assert.deepEqual([`${report.hash}.replay`, report.faults], [download.suggestedFilename(), 0]);
  return report;
}

test("its pack passes its own tests with no game", () => {
  assert.match(fracas("test", join(import.meta.dirname, "pack")), /3 passed/);
});

test("a guard behind a wall sees nothing, and comes once it does", async () => {
  const guard_x = () => page.evaluate((bits) => game.stage.world.handle(BigInt(bits)).position.x, foes[0]);
  await wait(1);
  await picture("third-person-start");
  assert.ok(Math.abs((await guard_x()) + 7.5) < 0.05);
  await walk_to(-15, 2);
  await walk_to(-9, 2);
  await look_at(foes[0], 0);
  await play_until(() => heard.some((event) => event.kind === "cast" && event.name === "bash"));
  assert.match(await page.textContent("#carried"), /ring · swiftness/);
});

test("slashes make a combo, and a shot to the head ends it", async () => {
  await look_at(foes[0], 1.66);
  await click("left", 0.35);
  await play_until(() => heard.some((event) => event.kind === "hit" && event.name === "swing"));
  await click("left", 0.35);
  await picture("third-person-melee");
  await click("right", 0.3);
  const hits = (await hits_on(foes[0])).map(({ name, part, amount, excess }) => [name, part, amount + excess]);
  assert.deepEqual(hits, [
    ["swing", undefined, 12.5],
    ["swing", undefined, 25],
    ["shot", "head", 75],
  ]);
});

test("a grenade bounces and bursts, and the inventory counts it", async () => {
  await page.evaluate(() => (window.gaze = () => ({ point: { x: -30, y: 2 } })));
  await page.keyboard.press("KeyQ");
  await play_until(() => heard.some((event) => event.kind === "place" && event.name === "blast"));
  const bounces = await page.evaluate(() => heard.filter((event) => event.name === "bounce").length);
  assert.ok(bounces >= 2, `${bounces} bounces`);
  assert.match(await page.textContent("#skills"), /grenade 2/);
});

test("a dash covers five metres, and the hero fights under the bridge", async () => {
  await page.evaluate(() => (window.gaze = () => ({ point: { x: 100, y: 2 } })));
  await wait(0.1);
  const before = await hero();
  await page.keyboard.press("ShiftLeft");
  await wait(0.5);
  const landed = await hero();
  assert.ok(Math.abs(landed.x - before.x - 5) < 0.2, JSON.stringify({ before, landed }));
  await walk_to(-2, -3);
  await walk_to(6, -3);
  await look_at(foes[2], 1.66);
  await wait(0.3);
  await picture("third-person-under");
  for (let shot = 0; shot < 2; shot++) await click("right", 0.6);
  assert.ok((await hero()).z < 0.1);
  assert.deepEqual(
    (await hits_on(foes[2])).map((hit) => hit.amount),
    [75, 25],
  );
});

test("a shove throws the archer off the bridge and into the pit", async () => {
  for (const [x, y] of [
    [2, -3],
    [2, -15],
    [6, -15],
    [5, 0],
    [5, 8],
  ])
    await walk_to(x, y);
  assert.ok(Math.abs((await hero()).z - 3.2) < 0.1);
  await look_at(foes[1], 0);
  await wait(0.1);
  await picture("third-person-bridge");
  await page.keyboard.press("KeyE");
  const death = (foe) => heard.find((event) => event.kind === "death" && event.target === foe);
  const { position } = await play_until(death, foes[1]);
  assert.ok(position.z < -6);
});

test("the native command plays the level's replay to the same hash", async () => {
  assert.equal((await verify_replay()).kills, 3);
});

test("the hero keeps health, items and buffs through the door", async () => {
  for (const [x, y] of [
    [6, -3],
    [12, -4],
    [21, -4],
  ])
    await walk_to(x, y);
  const { hp } = await hero();
  await page.evaluate(() => (window.gaze = () => ({ point: { x: 100, y: -4 } })));
  await page.keyboard.down("KeyW");
  await play_until(() => game.stage.level.name === "The keep");
  await page.keyboard.up("KeyW");
  assert.ok(hp < 300);
  assert.equal((await hero()).hp, hp);
  assert.match(await page.textContent("#carried"), /ring · swiftness [1-8]?\d s/);
  await wait(1);
  await picture("third-person-keep");
  await verify_replay();
  assert.deepEqual(errors, []);
});

test("a level floor cuts no dash short", async () => {
  await page.reload();
  await page.waitForFunction(() => window.game, undefined, { polling: 100 });
  const lengths = await page.evaluate(() => {
    const { world, hero } = game.stage;
    for (const foe of world.units({ team: 2 })) foe.remove();
    return Array.from({ length: 40 }, (_, round) => {
      hero.position = { ...hero.position, x: -12 + round * 0.013, y: 1 + round * 0.11 };
      const before = hero.position;
      hero.cast("dash");
      for (let tick = 0; tick < 100; tick++) game.stage.tick(game.controls);
      return Math.hypot(hero.position.x - before.x, hero.position.y - before.y).toFixed(2);
    });
  });
  assert.deepEqual([...new Set(lengths)], ["5.00"]);
});
