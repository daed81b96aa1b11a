// What a page and its player say to each other. The player runs in a worker, so that no script can freeze the page.
import type { Files } from "../src/arguments.js";
import type { Problem } from "../src/errors.js";
import type { TestResult } from "../src/pack.js";

/** `crates/fracas-web/src/events.rs` reads these. Places are in the canvas's CSS pixels. */
export interface PageEvent {
  kind: "move" | "leave" | "button" | "wheel" | "key" | "modifiers" | "text" | "focus" | `touch_${string}`;
  x?: number;
  y?: number;
  id?: number;
  button?: number;
  code?: string;
  text?: string;
  down?: boolean;
  repeat?: boolean;
  alt?: boolean;
  control?: boolean;
  shift?: boolean;
}

export interface PadState {
  held: string[];
  left: [number, number];
  right: [number, number];
}

export interface Frame {
  seconds: number;
  width: number;
  height: number;
  density: number;
  has_touch: boolean;
  pad: PadState | undefined;
  events: PageEvent[];
}

export interface Sound {
  volume: number;
  samples: Float32Array<ArrayBuffer>;
  file: ArrayBuffer;
}

export interface Status {
  tick: number;
  is_paused: boolean;
  outcome?: string;
  faults: Problem[];
}

export interface PackFiles {
  name: string;
  files: Files;
}

export interface Start {
  has_tools: boolean;
  bot_plays?: boolean;
  scenario?: string | undefined;
  seed?: string | undefined;
}

/** Each is one request to a worker, and its answer. Those that open something give its title. */
export interface Calls {
  attach(canvas: OffscreenCanvas): void;
  open(pack: PackFiles, start: Start): string;
  open_replay(replay: Uint8Array): string;
  reload(pack: PackFiles): void;
  frame(frame: Frame): { status: Status; sounds: Sound[] };
  replay(): Uint8Array<ArrayBuffer>;
  load_tests(pack: PackFiles): TestResult[];
  run_test(index: number): TestResult["failure"];
}

export interface Request {
  name: keyof Calls;
  args: unknown[];
}

export type Answer = { value: unknown } | { problems: Problem[] };
