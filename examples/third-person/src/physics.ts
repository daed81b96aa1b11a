// The game's own physics. Fracas asks it about walls, sight and moves, and is told what shots touch.
import RAPIER from "@dimforge/rapier3d-compat";
import { vector, type Move, type MoveEnd, type Sweep, type SweepEnd, type Unit, type Vector, type World } from "fracas";
import { Euler, Quaternion, Vector3 } from "three";
import type { Block } from "./levels";

const UPRIGHT = new Quaternion().setFromEuler(new Euler(Math.PI / 2, 0, 0));
const UNTURNED = new Quaternion();
/** The gap that the controller keeps round a body. */
const SKIN = 0.02;
export const HEAD_RADIUS = 0.24;

export const to_three = ({ x, y, z }: Vector | RAPIER.Vector): Vector3 => new Vector3(x, y, z);
export const to_fracas = ({ x, y, z }: Vector3): Vector => vector(x, y, z);

function hitboxes(unit: Unit): { part: string; shape: RAPIER.Shape; center: Vector3 }[] {
  const neck = unit.tallness - 2 * HEAD_RADIUS;
  const above_feet = (height: number) => to_three(unit.position).add(new Vector3(0, 0, height));
  return [
    { part: "head", shape: new RAPIER.Ball(HEAD_RADIUS), center: above_feet(neck + HEAD_RADIUS) },
    { part: "body", shape: new RAPIER.Capsule(neck / 2 - unit.radius, unit.radius), center: above_feet(neck / 2) },
  ];
}

export class Physics {
  readonly #scene = new RAPIER.World({ x: 0, y: 0, z: 0 });
  readonly #controller = this.#scene.createCharacterController(SKIN);
  /** Each move says where it starts, so one collider serves every body. It is a sensor, which no query meets. */
  readonly #body = this.#scene.createCollider(RAPIER.ColliderDesc.capsule(1, 1).setSensor(true).setRotation(UPRIGHT));

  constructor(blocks: Block[]) {
    for (const { center, size, tilt } of blocks) {
      const block = RAPIER.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2).setTranslation(...center);
      this.#scene.createCollider(block.setRotation(new Quaternion().setFromEuler(new Euler(...tilt))));
    }
    this.#controller.setUp({ x: 0, y: 0, z: 1 });
    this.#controller.enableSnapToGround(0.3);
    this.#controller.enableAutostep(0.3, 0.2, false);
    this.#scene.step();
  }

  /** Hands the world every question that this can answer. */
  serve(world: World): void {
    world.answer_sweeps("walls", (asked) => this.#sweep(asked));
    world.answer_sweeps("sight", (asked) => this.#sweep(asked));
    world.answer_moves((asked) => this.#move(asked, world.tick_length));
    world.set_host_contacts(true);
  }

  /** The share of `offset` after which a ray meets the level, or else 1. */
  clear_share(from: Vector3, offset: Vector3): number {
    const ray = new RAPIER.Ray(from, offset);
    return this.#scene.castRay(ray, 1, true, RAPIER.QueryFilterFlags.EXCLUDE_SENSORS)?.timeOfImpact ?? 1;
  }

  /** The first hitbox that a ray meets before it meets the level. */
  first_hitbox(
    from: Vector3,
    offset: Vector3,
    units: Unit[],
  ): { unit: Unit; part: string; place: Vector3 } | undefined {
    let nearest = this.clear_share(from, offset);
    let found;
    for (const unit of units) {
      for (const { part, shape, center } of hitboxes(unit)) {
        const share = shape.castRay(new RAPIER.Ray(from, offset), center, UPRIGHT, nearest, true);
        if (share < 0) continue;
        nearest = share;
        found = { unit, part, place: from.clone().addScaledVector(offset, share) };
      }
    }
    return found;
  }

  /** Before each tick, tells the world what the hero's shots are about to touch. */
  report_shots(world: World): void {
    for (const shot of world.bullets("shot")) {
      const offset = to_three(shot.velocity).multiplyScalar(world.tick_length);
      const met = this.first_hitbox(to_three(shot.position), offset, world.units({ not_team: shot.team }));
      if (met) shot.touch(met.unit, { part: met.part, place: to_fracas(met.place) });
    }
  }

  #sweep({ from, to, radius }: Sweep): SweepEnd | undefined {
    const offset = to_three(to).sub(to_three(from));
    const ball = new RAPIER.Ball(Math.max(radius, 0.001));
    const flags = RAPIER.QueryFilterFlags.EXCLUDE_SENSORS;
    const hit = this.#scene.castShape(from, UNTURNED, offset, ball, 0, 1, false, flags);
    if (!hit) return undefined;
    const center = to_three(from).addScaledVector(offset, hit.time_of_impact);
    return { center: to_fracas(center), normal: to_fracas(to_three(hit.normal1)) };
  }

  #move({ unit, from, velocity }: Move, seconds: number): MoveEnd {
    const { radius, tallness } = unit;
    this.#body.setShape(new RAPIER.Capsule(tallness / 2 - radius, radius));
    const wanted = to_three(velocity).multiplyScalar(seconds);
    const to = to_three(from);
    // Across and then down, because the controller now and then drops the whole of a move that slants into the floor.
    for (const part of [new Vector3(wanted.x, wanted.y, 0), new Vector3(0, 0, wanted.z)]) {
      this.#body.setTranslation({ x: to.x, y: to.y, z: to.z + tallness / 2 + SKIN });
      this.#controller.computeColliderMovement(this.#body, part, RAPIER.QueryFilterFlags.EXCLUDE_SENSORS);
      to.add(to_three(this.#controller.computedMovement()));
    }
    return { to: to_fracas(to), grounded: this.#controller.computedGrounded() };
  }

  free(): void {
    this.#scene.free();
  }
}
