// An exported game and the playground, played in Chromium. With FRACAS_PICTURES set to a folder, it keeps screenshots.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { DESKTOP, PHONE, host, launch } from "./browser.js";
import { PACKAGE, folder, native, ok, wasm } from "./common.js";

const browser = await launch();
const here = folder();
ok(wasm(here, "export shooter --to site"));
const game = await host(join(here, "site"));
const playground = await host(join(PACKAGE, "playground"));
const troubles = [];

after(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(troubles.splice(0), []);
});

async function visit(address, device = DESKTOP, script) {
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(60_000);
  context.on(
    "request",
    (request) => /^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url()) || troubles.push(request.url()),
  );
  context.on("weberror", (error) => troubles.push(error.error().message));
  if (script) await context.addInitScript(script);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

const tick = async (page) => Number(await page.locator("canvas[data-tick]").getAttribute("data-tick"));

async function ticks(page, count) {
  const end = (await tick(page)) + count;
  await page.waitForFunction((end) => document.querySelector("canvas")?.dataset.tick >= end, end, { polling: 50 });
}

async function picture(page, name) {
  if (process.env.FRACAS_PICTURES) await page.screenshot({ path: join(process.env.FRACAS_PICTURES, `${name}.png`) });
}

async function download(page, label, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: label }).click()]);
  await file.saveAs(join(here, name));
}

/** The casts of the player's team, by the native command's own playing of the page's replay. */
async function casts(page) {
  await download(page, "Download replay", "page.replay");
  const log = ok(native(here, "replay page.replay --log --kind cast --json")).trim().split("\n").slice(0, -1);
  return log.map((line) => JSON.parse(line)).filter((cast) => cast.source === "unit#1");
}

async function write(page, text) {
  await page.getByLabel("Code").click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
}

const says = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

async function new_file(page, path, text) {
  page.once("dialog", (dialog) => dialog.accept(path));
  await page.getByRole("button", { name: "New file" }).click();
  await write(page, text);
}

test("an exported game takes the keyboard and the mouse, and its replay plays natively", async () => {
  const page = await visit(game);
  await ticks(page, 5);
  await page.mouse.move(1000, 300);
  await page.keyboard.press("e");
  await page.keyboard.down("d");
  await ticks(page, 60);
  await page.keyboard.up("d");
  await page.mouse.down();
  await ticks(page, 150);
  await picture(page, "game-desktop");
  const all = await casts(page);
  assert.equal(all[0].name, "grenade");
  assert.ok(all.find((cast) => cast.name === "fire").position[0] > all[0].position[0] + 0.5);
});

test("it takes a gamepad", async () => {
  const pad = () => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 7 }));
    navigator.getGamepads = () => [{ connected: true, buttons, axes: [0, 1, 1, 0] }];
  };
  const page = await visit(game, DESKTOP, pad);
  await ticks(page, 60);
  const shots = await casts(page);
  assert.ok(shots.at(-1).position[1] > shots[0].position[1] + 0.5);
});

test("on a phone, one thumb walks while the other fires", async () => {
  const page = await visit(game, PHONE);
  await ticks(page, 5);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...places) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  await touch("touchStart", [80, 280], [808, 325]);
  await touch("touchMove", [130, 280], [770, 280]);
  await ticks(page, 220);
  await picture(page, "game-phone");
  await touch("touchEnd");
  const shots = await casts(page);
  assert.equal(shots[0].name, "fire");
  assert.ok(shots.at(-1).position[0] > shots[0].position[0] + 0.5);
});

async function served(context, line) {
  const server = spawn(process.execPath, [join(PACKAGE, "cli.js"), ...line.split(" ")], { cwd: here });
  context.after(() => server.kill());
  const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
  return /http\S+/.exec(greeting)[0];
}

test("`play` lets the bot play, and opens a replay", async (context) => {
  const played = await visit(await served(context, "play shooter --bot --seed 3"));
  await ticks(played, 250);
  assert.ok((await casts(played)).length > 0);
  await played.close();
  const watched = await visit(await served(context, "play --open page.replay"));
  await ticks(watched, 0);
  await picture(watched, "replay");
  assert.ok((await casts(watched)).length > 0);
});

test("`serve` finds a page whose address lacks its last slash", async (context) => {
  const page = await visit(`${await served(context, "serve .")}site`);
  await ticks(page, 5);
  assert.notEqual(await page.title(), "A Fracas game");
});

test("`play` shows a folder's edits as they are saved", async (context) => {
  ok(wasm(here, "new mage"));
  const page = await visit(await served(context, "play mage"));
  await ticks(page, 5);
  writeFileSync(join(here, "mage/new.luau"), "\ndefine.buff('a', { duraton = 1 })");
  await says(page, "new.luau:2");
  await picture(page, "play");
  writeFileSync(join(here, "mage/new.luau"), "");
  await page.getByRole("status").waitFor({ state: "hidden" });
});

test("the playground runs every game", async () => {
  const page = await visit(playground);
  const names = await page.locator("#game option").allTextContents();
  assert.equal(names.length, 7);
  for (const name of names) {
    await page.getByLabel("Game").selectOption(name);
    await page.waitForURL(new RegExp(`game=${name}&file=`));
    await says(page, "The fight runs this code");
    await ticks(page, 30);
    await picture(page, `playground-${name}`);
    assert.equal(await page.locator("#problems li").count(), 0);
  }
});

test("it fits a phone", async () => {
  const page = await visit(playground, { ...PHONE, viewport: { width: 390, height: 844 } });
  await ticks(page, 30);
  await picture(page, "playground-phone");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("an error shows at its line while the fight goes on, and a mended edit is in the same fight", async () => {
  const page = await visit(playground);
  await ticks(page, 5);
  await new_file(page, "probe.luau", "-- one\n-- two\ndefine.buff('probe', { duraton = 1 })");
  await page
    .locator("#problems")
    .getByText(/probe\.luau:3.*duration/s)
    .waitFor();
  assert.match(await page.locator(".cm-lintRange-error").first().textContent(), /define/);
  await ticks(page, 5);
  await picture(page, "playground-error");
  const before = await tick(page);
  await write(page, "define.hud('probe', function() error('<img src=x onerror=alert(1)>') end)");
  await page.locator("#problems").getByText("<img src=x").waitFor();
  assert.ok((await tick(page)) >= before);
  assert.equal(await page.locator("#problems img").count(), 0);
  await write(page, "-- mended");
  await page.locator("#problems").getByText("<img src=x").waitFor({ state: "hidden" });
});

test("a half-typed last line stays in sight as its error appears", async () => {
  const page = await visit(playground);
  await says(page, "The fight runs");
  await write(page, "-- line\n".repeat(200));
  await page.keyboard.type("world:sp");
  await page.locator("#problems").getByText("syntax error").waitFor();
  await page.waitForFunction(() => {
    const bottom = (part) => document.querySelector(part).getBoundingClientRect().bottom;
    return bottom(".cm-activeLine") <= bottom("#editor") + 1;
  });
});

test("code that is nested too deeply for the browser does not end the fight", async () => {
  const page = await visit(playground);
  await ticks(page, 60);
  await new_file(page, "probe.luau", `local x = ${"(".repeat(980)}1${")".repeat(980)}`);
  // How deep the browser can go depends on how far it has optimised the module.
  await says(page, /cannot be used yet|The fight runs this code/);
  await write(page, "-- mended");
  await says(page, "The fight runs");
  assert.ok((await tick(page)) >= 60);
  await ticks(page, 5);
});

test("completion knows a definition's fields and a handle's methods", async () => {
  const page = await visit(playground);
  await says(page, "The fight runs");
  await new_file(page, "probe.luau", "define.buff('probe', { ");
  await page.keyboard.type("max_st");
  await page.getByRole("option", { name: /^max_stacks/ }).waitFor();
  await picture(page, "playground-completion");
  await write(page, "buff.carrier:");
  await page.keyboard.type("add_b");
  await page.getByRole("option", { name: /^add_buff/ }).waitFor();
});

test("edits outlast a reload, travel in a link and in a zip, and tests run on them", async () => {
  const page = await visit(playground);
  await says(page, "The fight runs");
  await new_file(page, "mine.test.luau", "test('<b>mine</b>', function() expect.equal(1, 2) end)");
  await page.reload();
  await says(page, "The fight runs");
  await page.getByRole("button", { name: "Run tests" }).click();
  await says(page, /\d+ passed, 1 failed/);
  assert.match(await page.locator("#results li").first().textContent(), /^FAIL {2}<b>mine<\/b>/);
  await picture(page, "playground-tests");

  await download(page, "Download pack", "mine.zip");
  assert.match(native(here, "test mine.zip mine.test").stdout, /0 passed, 1 failed/);
  await page.getByRole("button", { name: "Copy link" }).click();
  await says(page, "copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();
  const friend = await visit(link);
  await friend.getByLabel("Code").getByText("<b>mine</b>").waitFor();
  await friend.goto(link.slice(0, -9));
  await says(friend, "cut short or damaged");
});

test("a link writes over none of the user's own edits", async () => {
  const page = await visit(playground);
  await says(page, "The fight runs");
  await write(page, "-- theirs");
  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, "-- mine");
  await page.goto(link);
  await page.getByLabel("Code").getByText("-- theirs").waitFor();
  await write(page, "-- theirs, edited");
  await page.goto(`${playground}#game=shooter`);
  await page.getByLabel("Code").getByText("-- mine").waitFor();
});

test("a runaway script freezes nothing", async () => {
  const page = await visit(playground);
  await says(page, "The fight runs");
  await new_file(page, "probe.luau", "while true do end");
  await page.locator("#problems").getByText(/steps/).waitFor();
  await write(page, "define.hud('probe', function() while true do end end)");
  await page
    .locator("#problems")
    .getByText(/hud "probe".*steps/s)
    .waitFor();
  await write(page, "");
  await ticks(page, 5);
});

test("time can be stopped and turned back", async () => {
  const page = await visit(playground);
  await ticks(page, 5);
  const box = await page.locator("canvas").boundingBox();
  // A click on a unit would open Inspect.
  await page.locator("canvas").focus();
  await page.keyboard.press("F4");
  await ticks(page, 400);
  await page.keyboard.press("Escape");
  await page.locator("canvas[data-paused=true]").waitFor();
  const paused = await tick(page);
  await page.keyboard.press("F7");
  await page.locator(`canvas[data-tick="${paused - 50}"]`).waitFor();
  await page.keyboard.press("F1");
  // The Log tab, and then a line of the log, for the picture.
  for (const [x, y] of [
    [590, 36],
    [680, 300],
  ]) {
    await page.waitForTimeout(500);
    await page.mouse.click(box.x + x, box.y + y, { delay: 100 });
  }
  await page.waitForTimeout(500);
  await picture(page, "playground-paused");
});
