// A host with a wall, a floor and a light of its own. Run it from the root of the repository, with the replay to write.
import { World, vector } from "fracas";
import { open_pack } from "fracas/node";
import { writeFileSync } from "node:fs";

const WALL = 8;

const world = new World(await open_pack("hosts/scene.luau"), { seed: 7 });
world.answer("is_lit", (point) => point.y >= 0);
world.answer_sweeps("walls", ({ from, to }) =>
  to.x > WALL ? { center: vector(WALL, from.y, from.z), normal: vector(-1, 0, 0) } : undefined,
);
world.answer_moves(({ to }) => ({
  to: vector(Math.min(to.x, WALL - 0.5), to.y, Math.max(to.z, 0)),
  grounded: to.z <= 0,
}));
world.record();

const hero = world.spawn("hero", { team: 1 });
const lit = world.spawn("goblin", { team: 2, position: vector(4, 0) });
const dark = world.spawn("goblin", { team: 2, position: vector(4, -3, 2) });
for (const goblin of [dark, lit]) {
  goblin.host_moved = true;
  console.log(hero.cast("blast", { target: goblin }).reason ?? "cast");
}
for (let tick = 0; tick < 64; tick++) world.step();
console.log(`x ${lit.position.x.toFixed(2)}, z ${dark.position.z.toFixed(2)}`);
console.log("hash", world.hash());
writeFileSync(process.argv[2] ?? "scene.replay", world.finish_recording());
