// The world as a guest in a game of JavaScript's: answers, recordings, and units that travel.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PACKAGE, folder, native, ok } from "./common.js";

const { FracasError, Pack, World, vector } = await import(pathToFileURL(join(PACKAGE, "lib/index.js")));

const SCRIPT = `
define.game({ dimensions = 3, stats = { speed = 4 } })
define.question("gold", { gives = "number", fallback = function() return 1 end })
define.unit("mage", {})
define.buff("guard", { duration = 4 })
define.bullet("bolt", { speed = 10, duration = 2 })`;
const pack = await Pack.load({ "pack.luau": SCRIPT });

function scene() {
  const faults = [];
  const world = new World(pack, { on_fault: (fault) => faults.push(fault.message) });
  return { world, faults, mage: world.spawn("mage") };
}

test("an answer may read fields, and any failure of it is a fault that names the question", () => {
  const { world, faults, mage } = scene();
  world.answer("gold", (unit) => unit.hp);
  assert.equal(world.ask("gold", mage), 100);
  const failures = [() => JSON.parse("{"), () => "much", () => NaN, () => world.step(), async () => 2];
  for (const failure of failures) {
    world.answer("gold", failure);
    assert.equal(world.ask("gold"), 1);
    assert.match(faults.pop(), /question "gold"/);
  }
  assert.throws(() => world.answer("glod", () => 1), /did you mean `gold`/);
});

test("a bad sweep or move is a fault, and the fight goes on", () => {
  const { world, faults, mage } = scene();
  world.answer_sweeps("walls", () => ({ center: "here" }));
  world.answer_moves(() => undefined);
  mage.host_moved = true;
  const bolt = world.fire("bolt", { position: vector(5, 0, 1) });
  world.step();
  assert.deepEqual([faults.length, bolt.position.x.toFixed(1)], [2, "5.2"]);
});

test("a recording that is taken piece by piece, across a rollback, plays to the same hash", () => {
  const { world, mage } = scene();
  world.record();
  world.answer_moves(({ to }) => ({ to: { x: Math.min(to.x, 3), y: to.y, z: 0 }, grounded: true }));
  mage.host_moved = true;
  mage.move(vector(1, 1));
  const pieces = [];
  for (let tick = 0; tick < 150; tick++) {
    if (tick === 70) {
      const snapshot = world.snapshot();
      mage.hp = 5;
      world.step();
      world.restore(snapshot);
      snapshot.free();
    }
    world.step();
    pieces.push(world.take_recording());
  }
  const cwd = folder({ "fight.replay": Buffer.concat([...pieces, world.finish_recording()]) });
  assert.equal(JSON.parse(ok(native(cwd, "replay fight.replay --json"))).hash, world.hash());
  assert.deepEqual([mage.hp, mage.position.x], [100, 3]);
});

test("a unit goes to another world with its buffs, and a watched one tells of its changes", () => {
  const { world, mage } = scene();
  mage.add_buff("guard");
  for (let tick = 0; tick < 50; tick++) world.step();
  const next = new World(pack);
  const bytes = world.export_unit(mage);
  assert.throws(() => next.import_unit(bytes.subarray(0, 40)), FracasError);
  const arrived = next.import_unit(bytes, { position: vector(1, 2, -3) });
  assert.deepEqual([arrived.buffs()[0].remaining, arrived.position], [3, vector(1, 2, -3)]);
  arrived.watch(true);
  arrived.hp = 60;
  const { kind, name, amount, excess } = next.drain_events().at(-1);
  assert.deepEqual([kind, name, amount, excess], ["resource", "hp", 60, 100]);
});

test("a recording that a load ends is a fault at once, and can still be taken", () => {
  const { world, faults } = scene();
  const state = world.save_state();
  world.record();
  world.step();
  world.load_state(state);
  assert.match(faults.join(), /the recording ended at tick 1/);
  const cwd = folder({ "fight.replay": world.finish_recording() });
  assert.equal(JSON.parse(ok(native(cwd, "replay fight.replay --json"))).ticks, 1);
});
