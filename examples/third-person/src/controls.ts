// The camera over the hero's shoulder, and the keys and the mouse as the pack's inputs.
import { vector, type Unit, type World } from "fracas";
import { PerspectiveCamera, Vector3, type Vector3Like } from "three";
import { to_fracas, to_three, type Physics } from "./physics";

export const BUTTONS = {
  slash: { code: "Mouse0", label: "Click" },
  shot: { code: "Mouse2", label: "Right click" },
  grenade: { code: "KeyQ", label: "Q" },
  dash: { code: "ShiftLeft", label: "Shift" },
  shove: { code: "KeyE", label: "E" },
  jump: { code: "Space", label: "Space" },
};
const RADIANS_PER_PIXEL = 0.0025;
const RADIANS_PER_SECOND = 2.2;
const AIM_REACH = 60;

export class Controls {
  readonly camera = new PerspectiveCamera(60, 1, 0.1, 200);
  yaw = 0;
  pitch = -0.1;
  readonly #down = new Set<string>();
  readonly #pressed = new Set<string>();

  constructor(canvas: HTMLCanvasElement) {
    this.camera.up.set(0, 0, 1);
    addEventListener("keydown", ({ code, repeat }) => repeat || this.#press(code));
    addEventListener("keyup", ({ code }) => this.#down.delete(code));
    addEventListener("blur", () => this.#down.clear());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("mousedown", ({ button }) => {
      this.#press(`Mouse${button}`);
      // A browser may refuse, and the arrows still turn.
      canvas.requestPointerLock().catch(() => undefined);
    });
    addEventListener("mousemove", ({ movementX, movementY }) => {
      if (document.pointerLockElement) this.#turn(-movementX * RADIANS_PER_PIXEL, -movementY * RADIANS_PER_PIXEL);
    });
  }

  #press(code: string): void {
    this.#down.add(code);
    this.#pressed.add(code);
  }

  #axis(less: string, more: string): number {
    return Number(this.#down.has(more)) - Number(this.#down.has(less));
  }

  #turn(left: number, up: number): void {
    this.yaw += left;
    this.pitch = Math.min(Math.max(this.pitch + up, -1.2), 1.2);
  }

  #forward(): Vector3 {
    const level = Math.cos(this.pitch);
    return new Vector3(Math.cos(this.yaw) * level, Math.sin(this.yaw) * level, Math.sin(this.pitch));
  }

  /** The point that the camera looks through. */
  shoulder(feet: Vector3Like): Vector3 {
    return new Vector3(Math.sin(this.yaw) * 0.7, -Math.cos(this.yaw) * 0.7, 1.9).add(feet);
  }

  /** It comes nearer where a wall would hide the hero. */
  follow(feet: Vector3, physics: Physics): void {
    const shoulder = this.shoulder(feet);
    const back = this.#forward().multiplyScalar(-4.5);
    this.camera.position.copy(shoulder).addScaledVector(back, 0.9 * physics.clear_share(shoulder, back));
    this.camera.lookAt(shoulder.add(this.#forward()));
  }

  /** Before each tick. */
  give_inputs(world: World, hero: Unit, physics: Physics): void {
    const turn = RADIANS_PER_SECOND * world.tick_length;
    this.#turn(this.#axis("ArrowRight", "ArrowLeft") * turn, this.#axis("ArrowDown", "ArrowUp") * turn);
    const walk = new Vector3(this.#axis("KeyS", "KeyW"), this.#axis("KeyD", "KeyA"), 0);
    walk.normalize().applyAxisAngle(this.camera.up, this.yaw);
    world.set_input(1, "move", vector(walk.x, walk.y));

    // The hero aims at whatever is under the crosshair.
    const from = this.shoulder(to_three(hero.position));
    const sight = this.#forward().multiplyScalar(AIM_REACH);
    const on_foe = physics.first_hitbox(from, sight, world.units({ not_team: hero.team }))?.place;
    const aim = on_foe ?? from.clone().addScaledVector(sight, physics.clear_share(from, sight));
    world.set_input(1, "aim", to_fracas(aim));

    for (const [input, { code }] of Object.entries(BUTTONS)) if (this.#pressed.has(code)) world.press(1, input, true);
    this.#pressed.clear();
  }
}
