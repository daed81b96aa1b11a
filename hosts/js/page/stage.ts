// A canvas on which a pack is played.
import { listen, read_gamepad } from "./input.js";
import type { PackFiles, PageEvent, Start, Status } from "./protocol.js";
import { Remote, Stopped } from "./remote.js";
import { play } from "./speakers.js";

/** More pixels than this to a CSS pixel cost a phone more than they show. */
const MOST_DENSITY = 2;

export const MAKING_REPLAY = "Making the replay. The fight waits, for some seconds if it has been long.";

export interface Watcher {
  /** After every frame. */
  on_status?(status: Status): void;
  /** The player has stopped for good. */
  on_failure(error: Error): void;
}

export class Stage {
  readonly canvas = document.createElement("canvas");
  /** The name of the game that it plays. */
  title = "";
  readonly #remote = new Remote();
  readonly #closing = new AbortController();
  readonly #attached: Promise<void>;
  #events: PageEvent[] = [];
  #has_touch = matchMedia("(pointer: coarse)").matches;
  #is_open = false;
  #is_making_replay = false;
  /** When the call that is being waited for was made. */
  #asked_at: number | undefined;

  constructor(
    parent: HTMLElement,
    private readonly watcher: Watcher,
  ) {
    this.canvas.tabIndex = 0;
    this.canvas.ariaLabel = "The fight";
    parent.prepend(this.canvas);
    listen(this.canvas, this.#closing.signal, (event) => {
      this.#has_touch ||= event.kind === "touch_start";
      if (this.#is_open) this.#events.push(event);
    });
    this.#attached = this.#remote.call("attach", this.canvas.transferControlToOffscreen());
  }

  /** Starts the pack, or carries the running fight over to it. If that throws, the fight goes on as it was. */
  async show(pack: PackFiles, start: Start): Promise<void> {
    await this.#attached;
    if (this.#is_open) return this.#timed(this.#remote.call("reload", pack));
    this.title = await this.#timed(this.#remote.call("open", pack, start));
    if (!this.#is_open) void this.#run();
  }

  async show_replay(replay: Uint8Array): Promise<void> {
    await this.#attached;
    this.title = await this.#timed(this.#remote.call("open_replay", replay));
    if (!this.#is_open) void this.#run();
  }

  /** The replay's file, of the fight so far. */
  replay(): Promise<Uint8Array<ArrayBuffer>> {
    this.#is_making_replay = true;
    return this.#remote.call("replay").finally(() => (this.#is_making_replay = false));
  }

  /** For how long the player has not answered. A pack can raise its own limits so far that it never would. */
  get silent_seconds(): number {
    return this.#asked_at === undefined || this.#is_making_replay ? 0 : (performance.now() - this.#asked_at) / 1000;
  }

  close(): void {
    this.#closing.abort();
    this.#remote.stop();
    this.canvas.remove();
  }

  #timed<T>(call: Promise<T>): Promise<T> {
    this.#asked_at ??= performance.now();
    return call.finally(() => (this.#asked_at = undefined));
  }

  async #run(): Promise<void> {
    this.#is_open = true;
    try {
      for (;;) await this.#frame(await new Promise(requestAnimationFrame));
    } catch (error) {
      if (!(error instanceof Stopped)) this.watcher.on_failure(error as Error);
    }
  }

  async #frame(milliseconds: number): Promise<void> {
    const frame = {
      seconds: milliseconds / 1000,
      width: this.canvas.clientWidth,
      height: this.canvas.clientHeight,
      density: Math.min(devicePixelRatio, MOST_DENSITY),
      has_touch: this.#has_touch,
      pad: read_gamepad(),
      events: this.#events.splice(0),
    };
    const { status, sounds } = await this.#timed(this.#remote.call("frame", frame));
    sounds.forEach(play);
    Object.assign(this.canvas.dataset, { tick: status.tick, paused: status.is_paused });
    this.watcher.on_status?.(status);
  }
}
