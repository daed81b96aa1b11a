// The picture: the level, and a mesh for each thing in the fight.
import { Area, Unit, type Handle, type World } from "fracas";
import * as THREE from "three";
import type { Level } from "./levels";
import { HEAD_RADIUS } from "./physics";

const COLORS: Record<string, number> = {
  hero: 0x3f7fe0,
  guard: 0xc9483c,
  archer: 0xd9862b,
  shot: 0xfff2a0,
  arrow: 0xff5a3c,
  grenade: 0x243b24,
  blast: 0xffa030,
  shrine: 0x70f0d0,
};

interface Shown {
  object: THREE.Object3D;
  /** Where it was in the last two ticks. */
  before: THREE.Vector3;
  now: THREE.Vector3;
}

function solid(geometry: THREE.BufferGeometry, color: number): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function glow(geometry: THREE.BufferGeometry, color: number, opacity: number): THREE.Mesh {
  const look = { color, opacity, transparent: true, depthWrite: false, side: THREE.DoubleSide };
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial(look));
}

/** Each faces along x. */
function make(thing: Handle, model: string, radius: number): THREE.Object3D {
  const color = COLORS[model] ?? 0xffffff;
  if (thing instanceof Unit) {
    const neck = thing.tallness - 2 * HEAD_RADIUS;
    const body = new THREE.CapsuleGeometry(radius, neck - 2 * radius).rotateX(Math.PI / 2).translate(0, 0, neck / 2);
    const head = new THREE.SphereGeometry(HEAD_RADIUS).translate(0, 0, neck + HEAD_RADIUS);
    const blade = new THREE.BoxGeometry(0.9, 0.06, 0.1).translate(0.6, -radius, 0.9);
    const bar = new THREE.Sprite(new THREE.SpriteMaterial({ color: 0xff4030 }));
    bar.name = "health";
    bar.position.z = thing.tallness + 0.25;
    return new THREE.Group().add(solid(body, color), solid(head, 0xf0d0b0), solid(blade, 0xdddddd), bar);
  }
  if (!(thing instanceof Area)) return solid(new THREE.SphereGeometry(Math.max(radius, 0.1)), color);
  if (thing.shape === "sector") {
    const angle = THREE.MathUtils.degToRad(thing.angle ?? 360);
    return glow(new THREE.RingGeometry(0.5, radius, 16, 1, -angle / 2, angle), color, 0.5);
  }
  const tall = thing.tallness;
  const pillar =
    tall && new THREE.CylinderGeometry(radius, radius, tall).rotateX(Math.PI / 2).translate(0, 0, tall / 2);
  return glow(pillar || new THREE.SphereGeometry(radius), color, 0.4);
}

function dispose(object: THREE.Object3D): void {
  object.removeFromParent().traverse((part) => {
    if (part instanceof THREE.Mesh) part.geometry.dispose();
    if (part instanceof THREE.Mesh || part instanceof THREE.Sprite) (part.material as THREE.Material).dispose();
  });
}

export class View {
  readonly scene = new THREE.Scene();
  #shown = new Map<bigint, Shown>();

  constructor(level: Level) {
    this.scene.background = new THREE.Color(level.sky);
    const sun = new THREE.DirectionalLight(0xffffff, 2);
    sun.position.set(-14, -10, 30);
    sun.castShadow = true;
    sun.shadow.normalBias = 0.08;
    sun.shadow.mapSize.set(1024, 1024);
    Object.assign(sun.shadow.camera, { left: -30, right: 30, top: 30, bottom: -30 });
    this.scene.add(sun, new THREE.AmbientLight(0xffffff, 1.1));
    for (const { center, size, tilt, color } of level.blocks) {
      const block = solid(new THREE.BoxGeometry(...size), color);
      block.position.set(...center);
      block.rotation.set(...tilt);
      this.scene.add(block);
    }
    if (level.door) this.scene.add(glow(new THREE.BoxGeometry(0.6, 2.4, 6.4).translate(...level.door), 0xffe070, 0.9));
  }

  /** After each tick. */
  observe(world: World): void {
    const things = world.drawables();
    const last = this.#shown;
    this.#shown = new Map();
    things.ids.forEach((id, index) => {
      const pair = (column: Float32Array) => column.subarray(2 * index, 2 * index + 2);
      const model = things.model_names[things.models[index] ?? 0] ?? "";
      const now = new THREE.Vector3(...pair(things.positions), things.heights[index]);
      const object = last.get(id)?.object ?? make(world.handle(id), model, things.radii[index] ?? 0);
      const heading = new THREE.Vector2(...pair(things.directions)).angle();
      object.rotation.set(0, things.alive[index] ? 0 : -1.4, heading, "ZYX");
      object.getObjectByName("health")?.scale.set(model === "hero" ? 0 : (things.health[index] ?? 0), 0.08, 1);
      this.#shown.set(id, { object, before: last.get(id)?.now ?? now, now });
      this.scene.add(object);
    });
    for (const [id, { object }] of last) if (!this.#shown.has(id)) dispose(object);
  }

  /** Puts each thing `share` of the way from the tick before to the last. */
  blend(share: number): void {
    for (const { object, before, now } of this.#shown.values()) object.position.lerpVectors(before, now, share);
  }

  place_of(thing: Handle): THREE.Vector3 | undefined {
    return this.#shown.get(thing.bits)?.object.position;
  }

  free(): void {
    dispose(this.scene);
  }
}
