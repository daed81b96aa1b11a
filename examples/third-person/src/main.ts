// The game's loop, and the way from one level to the next.
import RAPIER from "@dimforge/rapier3d-compat";
import { Pack, type CombatEvent } from "fracas";
import { WebGLRenderer } from "three";
import { Controls } from "./controls";
import { Hud } from "./hud";
import { LEVELS, type Level } from "./levels";
import { Stage, type Baggage } from "./stage";

/** A frame that is late runs no more game time than this. */
const LONGEST_FRAME = 0.1;
const SECONDS_TO_RETRY = 2;

class Game {
  stage: Stage;
  readonly controls: Controls;
  /** Hears every event. */
  on_event?: (event: CombatEvent) => void;
  readonly #hud = new Hud();
  readonly #renderer: WebGLRenderer;
  #baggage: Baggage = { grenades: 3 };
  #retry_at = Infinity;
  #owed = 0;
  #last_frame = 0;

  constructor(
    private readonly pack: Pack,
    canvas: HTMLCanvasElement,
  ) {
    this.controls = new Controls(canvas);
    this.#renderer = new WebGLRenderer({ canvas });
    this.#renderer.shadowMap.enabled = true;
    this.stage = this.#enter(LEVELS[0] as Level);
    this.#resize();
    addEventListener("resize", () => this.#resize());
    this.#renderer.setAnimationLoop((now) => this.#frame(now / 1000));
  }

  #resize(): void {
    this.#renderer.setSize(innerWidth, innerHeight);
    this.controls.camera.aspect = innerWidth / innerHeight;
    this.controls.camera.updateProjectionMatrix();
  }

  #enter(level: Level): Stage {
    const stage = new Stage(this.pack, level, this.#baggage);
    this.#hud.enter(level.name, stage.hero);
    this.#retry_at = Infinity;
    this.controls.yaw = 0;
    return stage;
  }

  #tick(): void {
    const { world, hero, level } = this.stage;
    for (const event of this.stage.tick(this.controls)) {
      this.#hud.hear(event, hero);
      this.on_event?.(event);
      if (event.kind === "death" && event.target === hero) this.#retry_at = world.time + SECONDS_TO_RETRY;
      if (event.kind === "death" && world.units({ team: 2 }).length === 0) this.#hud.tell("All are down");
    }
    const next = this.stage.is_at_door() ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
    if (next) this.#baggage = this.stage.pack_up();
    if (next || world.time >= this.#retry_at) {
      this.stage.free();
      this.stage = this.#enter(next ?? level);
    }
  }

  #frame(now: number): void {
    const tick_length = this.stage.world.tick_length;
    this.#owed += Math.min(now - this.#last_frame, LONGEST_FRAME);
    this.#last_frame = now;
    for (; this.#owed >= tick_length; this.#owed -= tick_length) this.#tick();

    const { view, hero, physics, grenades } = this.stage;
    view.blend(this.#owed / tick_length);
    const feet = view.place_of(hero);
    if (feet) this.controls.follow(feet, physics);
    this.#hud.draw(hero, grenades);
    this.#renderer.render(view.scene, this.controls.camera);
  }

  /** Its name has the hash that `fracas replay` must end on. */
  save_replay(): void {
    const link = document.createElement("a");
    link.download = `${this.stage.world.hash()}.replay`;
    link.href = URL.createObjectURL(new Blob([this.stage.take_replay() as Uint8Array<ArrayBuffer>]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}

const files = import.meta.glob<string>(["../pack/*.luau", "!**/*.test.luau"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const by_path = Object.entries(files).map(([path, text]) => [path.replace("../pack/", ""), text]);
const [pack] = await Promise.all([Pack.load(Object.fromEntries(by_path), "pack"), RAPIER.init()]);
const game = new Game(pack, document.querySelector("canvas") as HTMLCanvasElement);
document.getElementById("save")?.addEventListener("click", ({ target }) => {
  game.save_replay();
  // Or Space would press it again.
  (target as HTMLElement).blur();
});
// For the browser's console, and for the test.
Object.assign(window, { game });
