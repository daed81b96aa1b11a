// What lives in the module's memory, which JavaScript's collector cannot see into.
import glue from "./engine.js";
import { Module, type Reply } from "./module.js";
import type { Handles } from "./wire.js";

let starting: Promise<Module> | undefined;

function beside_this_script(): URL {
  const { href } = new URL("./engine.wasm", import.meta.url);
  // Before version 8, Vite's development server moves the script and leaves the module behind.
  return new URL(href.replace("/.vite/deps/engine.wasm", "/fracas/lib/engine.wasm"));
}

export function engine(wasm?: URL | BufferSource): Promise<Module> {
  starting ??= Module.start(glue, wasm ?? beside_this_script()).catch((error: unknown) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

const forgotten = new FinalizationRegistry<[Module, number]>(([module, number]) => {
  module.call("object.free", [number]);
});

/** One object in the module. */
export class Slot {
  constructor(
    readonly module: Module,
    readonly number: number,
  ) {
    forgotten.register(this, [module, number]);
  }

  call(name: string, args: unknown[], handles?: Handles): Reply {
    return this.module.call(name, [this.number, ...args], handles);
  }

  free(): void {
    this.module.call("object.free", [this.number]);
  }
}

export function make(module: Module, kind: string, ...args: unknown[]): Slot {
  return new Slot(module, module.call(`new.${kind}`, args).value as number);
}

/** The key under which each of this package's objects keeps its slot. */
export const SLOT = Symbol("slot");

export class Owned {
  readonly [SLOT]: Slot;

  constructor(slot: Slot) {
    this[SLOT] = slot;
  }

  /** Gives its memory back now. Otherwise that waits until JavaScript collects it. */
  free(): void {
    this[SLOT].free();
  }
}

/** A seed may be too large for a number. */
export function whole(number: number | bigint): number | string {
  return typeof number === "bigint" ? number.toString() : number;
}
