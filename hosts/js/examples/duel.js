import { World, vector } from "fracas";
import { open_pack } from "fracas/node";

const world = new World(await open_pack("hosts/duel.luau"), { seed: 7 });
const mage = world.spawn("mage", { team: 1 });
const goblin = world.spawn("goblin", { team: 2, position: vector(5, 0) });
mage.cast("fireball", { target: goblin });
for (let tick = 0; tick < 200; tick++) {
  world.step();
  for (const hit of world.drain_events().filter((event) => event.kind === "hit")) {
    console.log(hit.name, hit.amount.toFixed(1));
  }
}
console.log("hash", world.hash());
