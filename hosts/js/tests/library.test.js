import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { PACKAGE, ROOT, folder, native, ok, run } from "./common.js";

const lib = (file) => import(pathToFileURL(join(PACKAGE, "lib", file)));
const { Fight, FracasError, FracasFault, KINDS, Pack, Playback, Predictions, Unit, World, run_tests, vector } =
  await lib("index.js");
const { open_pack } = await lib("node.js");

const SCRIPT = `
define.unit("mage", { skills = { "zap" } })
define.buff("guard", { max_stacks = 2, duration = 4 })
define.buff("broken", { period = 0.02, duration = 0.02, on_tick = function(buff)
  return buff.data.missing.field
end })
define.buff("endless", { on_apply = function() while true do end end })
define.skill("zap", { cooldown = 1, timeline = { nodes = { { at = 0.02, action = "damage", args = { damage = 7 } } } } })`;

const pack = await Pack.load({ "rules/duel.luau": SCRIPT });

function duel(options) {
  const world = new World(pack, options);
  return [world, world.spawn("mage", { team: 1 }), world.spawn("mage", { team: 2, position: vector(3, 4) })];
}

test("members have the reference's names, and one thing has one handle", () => {
  const [world, mage, foe] = duel();
  assert.deepEqual(mage.buffs(), []);
  mage.add_buff("guard", { stacks: 3, max_stacks: 5, duration: undefined, caster: foe });
  const [buff] = mage.buffs();
  assert.deepEqual([buff.id, buff.stacks, buff.remaining], ["guard", 3, 4]);
  assert.ok(buff.caster === foe && world.units()[0] === mage && mage instanceof Unit);
  mage.hp = 40;
  assert.deepEqual([mage.hp, foe.position], [40, vector(3, 4)]);
  assert.deepEqual([mage.cast("zap", { target: foe }), mage.can_cast("zap").ok], [{ ok: true }, false]);
  for (let tick = 0; tick < 5; tick++) world.step();
  assert.deepEqual(mage.cast("zap", { target: foe }), { ok: false, reason: "cooldown" });
});

test("values go in and come out as they were", () => {
  const [world, mage] = duel();
  const data = { text: "\ufeff火\0", list: [1, [2, true]], place: vector(1, 2, 3), sparse: new Map([[5, "five"]]) };
  world.data = { ...data, mage, ["__proto__"]: { x: 1 } };
  const { mage: kept, ["__proto__"]: odd, ...rest } = world.data;
  assert.deepEqual([rest, kept === mage, odd], [data, true, { x: 1 }]);
});

test("a mistake is an error that says what it is", () => {
  const [world, mage] = duel();
  const loop = {};
  loop.self = loop;
  assert.throws(() => mage.add_buff("gaurd"), { kind: "UnknownName", help: "did you mean `guard`?" });
  assert.throws(() => world.spawn("mage", { position: { x: 1, y: 2 } }), /position/);
  assert.throws(() => (world.data = loop), /holds itself/);
  assert.throws(() => (world.data = { hook() {} }), /a Function is no value/);
  assert.throws(() => mage.cast("zap", { target: duel()[2] }), /another world's/);
  assert.throws(() => new World(pack, { seed: -1 }), /whole number/);
  mage.remove();
  assert.throws(() => mage.hp, { kind: "Gone" });
  world.free();
  assert.throws(() => world.step(), /freed/);
});

test("a pack's errors all have their places", async () => {
  const error = await Pack.load({
    "a.luau": "\ndefine.buff('a', { duraton = 1 })\ndefine.unit('b', { buffs = { 'c' } })",
  }).catch((error) => error);
  assert.ok(error instanceof FracasError);
  assert.deepEqual(
    error.problems.map(({ file, line }) => `${file}:${line}`),
    ["a.luau:2", "a.luau:3"],
  );
});

test("a fault is thrown with its file and line, and the world lives on", () => {
  const [world, mage] = duel();
  mage.add_buff("broken");
  assert.throws(() => world.step(), { name: "FracasFault", file: "rules/duel.luau", line: 5 });
  world.step();
  assert.equal(world.tick, 2);
  assert.throws(() => mage.add_buff("endless"), /steps/);
  assert.throws(
    () => world.spawn("mage", { buffs: ["endless"] }),
    (fault) => fault instanceof FracasFault && fault.result.alive,
  );
});

test("with on_fault, faults are heard and not thrown", () => {
  const heard = [];
  const [world, mage] = duel({ on_fault: (fault) => heard.push(fault.line) });
  mage.add_buff("broken");
  world.step();
  assert.deepEqual(heard, [5]);
});

test("deep scripts are errors, and the engine goes on", async () => {
  const deep = await Pack.load({ "a.luau": `local x = ${"{".repeat(990)}${"}".repeat(990)}` }).catch((error) => error);
  assert.ok(deep instanceof Pack || deep instanceof FracasError);
  const recursing =
    "local function f() return string.gsub('a', 'a', f) end define.unit('u', {}) define.buff('b', { on_apply = f })";
  const world = new World(await Pack.load({ "a.luau": recursing }));
  assert.throws(() => world.spawn("u").add_buff("b"), FracasFault);
  assert.equal(duel()[1].hp, 100);
});

test("a rollback cancels what it undoes, and confirms the rest", () => {
  const [world, mage, foe] = duel();
  const predictions = new Predictions(world);
  world.drain_events();
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  const play = (caster, target) => {
    caster.cast("zap", { target });
    world.step();
    predictions.observe();
  };
  play(mage, foe);
  world.restore(snapshot);
  assert.equal(world.hash(), hash);
  play(foe, mage);
  predictions.confirm(1);
  const hits = predictions.drain().filter(({ event }) => event.kind === "hit");
  assert.deepEqual(
    hits.map(({ certainty, event }) => [certainty, event.target === foe]),
    [
      ["predicted", true],
      ["predicted", false],
      ["cancelled", true],
      ["confirmed", false],
    ],
  );
});

test("drawables come in typed arrays", () => {
  const [world, , foe] = duel();
  foe.hp = 25;
  const all = world.drawables();
  assert.deepEqual([all.positions, all.health], [Float32Array.of(0, 0, 3, 4), Float32Array.of(1, 0.25)]);
  assert.deepEqual([all.count, all.kinds[1], all.model_names[all.models[1]], all.teams[1]], [2, KINDS.unit, "mage", 2]);
  assert.ok(world.handle(all.ids[1]) === foe);
});

test("a state's bytes come back, and damaged ones change nothing", () => {
  const [world] = duel({ seed: 2n ** 64n - 1n });
  const other = new World(pack);
  other.load_state(world.save_state());
  assert.throws(() => other.load_state(world.save_state().subarray(9)), FracasError);
  assert.equal(other.hash(), world.hash());
});

test("replays and saves pass to and from the native command", async () => {
  const here = folder();
  const shooter = await open_pack(join(ROOT, "games/shooter"));
  const report = JSON.parse(
    ok(native(here, "run shooter --seed 3 --seconds 5 --json --record native.replay --save native.save")),
  );
  const fight = new Fight(shooter, { seed: 3, record: true });
  while (fight.world.tick < report.ticks) fight.step(fight.think());
  assert.deepEqual({ ...fight.report(), measures: {}, meters: report.meters }, report);
  writeFileSync(join(here, "own.replay"), fight.finish_recording());
  assert.deepEqual(JSON.parse(ok(native(here, "replay own.replay --json"))), report);

  const playback = await Playback.open(readFileSync(join(here, "native.replay")));
  while (playback.step());
  playback.seek(10);
  playback.seek(playback.ticks);
  assert.equal(playback.world.hash(), report.hash);
  assert.equal(new Fight(shooter, { save: readFileSync(join(here, "native.save")) }).world.hash(), report.hash);
});

test("what is no pack is refused, and a zip may be an ArrayBuffer", async () => {
  const zip = zipSync({ "duel.luau": strToU8(SCRIPT) });
  assert.deepEqual((await Pack.load(zip.slice().buffer)).ids("unit"), ["mage"]);
  for (const wrong of ["duel", new Blob([zip]), pack, {}, { "a.luau": 1 }, undefined]) {
    await assert.rejects(Pack.load(wrong), FracasError);
    await assert.rejects(run_tests(wrong), FracasError);
  }
  assert.throws(() => new World(Promise.resolve(pack)), /await/);
  assert.throws(() => new World(pack, 7), /options/);
  assert.throws(() => new World(pack, { onFault() {} }), /on_fault/);
  assert.throws(() => new World(pack, { seed: 0.5 }), /seed/);
  assert.throws(() => new World(pack).step(10), /one tick/);
});

test("vectors and handles outlast JSON and a clone, and a table of x and y stays one", () => {
  const [, mage, foe] = duel();
  const data = { aim: vector(1, 2), foe, plain: { x: 1, y: 2 } };
  for (const copy of [JSON.parse(JSON.stringify(data)), structuredClone(data)]) {
    mage.data = copy;
    assert.deepEqual(mage.data, data);
    assert.ok(mage.data.foe === foe);
  }
});

test("`open_pack` reads a folder as the command does, and a replay holds only what was read", async () => {
  const here = folder({
    "pack/main.luau": `define.unit(sheet(".data/foes.csv", { columns = { id = "string" } })[1].id, {})
      define.unit(require("rules/name"), {})
      define.scenario("s", {})`,
    "pack/.data/foes.csv": "id\nimp",
    "pack/rules/name.luau": "define.unit('once', {}) return 'ogre'",
    "pack/~old/more.luau": "define.unit('last', {})",
    "pack/secrets.json": JSON.stringify(randomBytes(50_000).toString("hex")),
  });
  symlinkSync("rules", join(here, "pack/linked"));
  ok(run(here, "mkfifo", "pack/log.txt"));
  ok(native(here, "check pack"));
  const pack = await open_pack(pathToFileURL(join(here, "pack")));
  assert.deepEqual(pack.ids("unit"), ["imp", "once", "ogre", "last"]);
  assert.ok(new Fight(pack, { record: true }).finish_recording().length < 10_000);
  symlinkSync("nowhere", join(here, "pack/lost.luau"));
  await assert.rejects(open_pack(join(here, "pack")), /lost\.luau.*leads nowhere/);
});

test("a recorded fight refuses a change that its replay would not hold", async () => {
  const files = { "a.luau": `${SCRIPT} define.scenario("s", { on_start = function() world:spawn("mage") end })` };
  const fight = new Fight(await Pack.load(files), { record: true });
  const { world } = fight;
  const [mage] = world.units();
  const changes = [() => world.spawn("mage"), () => (mage.hp = 1), () => world.restore(world.snapshot())];
  for (const change of changes) assert.throws(change, /being recorded/);
  assert.throws(() => world.reload(pack), /has no `reload`/);
  assert.ok(mage.can_cast("zap", { target: mage }).ok);
  fight.step();
  const playback = await Playback.open(fight.finish_recording());
  playback.seek(1);
  assert.equal(playback.world.hash(), world.hash());
  assert.ok(world.spawn("mage").alive);
});

test("a pack's own tests can be run", async () => {
  const results = await run_tests({
    "a.luau": "test('right', function() end)\ntest('wrong', function() expect.equal(1, 2) end)",
  });
  assert.deepEqual(
    results.map(({ name, failure }) => [name, failure?.problems[0].line]),
    [
      ["right", undefined],
      ["wrong", 2],
    ],
  );
});

test("the module is at most 2 MB under Brotli", () => {
  assert.ok(brotliCompressSync(readFileSync(join(PACKAGE, "lib/engine.wasm"))).length <= 2e6);
});
