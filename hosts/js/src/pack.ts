import { source_arguments, wrong, type Files } from "./arguments.js";
import type { Problem } from "./errors.js";
import { Owned, SLOT, engine, make, type Slot } from "./owned.js";
import { as_list, type Table } from "./value.js";

/** Starts the engine from these bytes or this address. Call it first, and only if `engine.wasm` is not beside the script. */
export async function initialize(wasm: URL | BufferSource): Promise<void> {
  await engine(wasm);
}

/** A game's content, loaded and checked. */
export class Pack extends Owned {
  /** The error lists every problem in it. */
  static async load(files: Files, name = "pack"): Promise<Pack> {
    return new Pack(make(await engine(), "pack", ...source_arguments(name, files)));
  }

  /** Ticks in a second. */
  get tick_rate(): number {
    return this[SLOT].call("pack.tick_rate", []).value as number;
  }

  /** The ids in a category, such as `"skill"`, in the order they were defined. */
  ids(category: string): string[] {
    return as_list(this[SLOT].call("pack.ids", [category]).value) as string[];
  }

  /** A definition as it was written, without its functions. */
  definition(category: string, id: string): Table {
    return this[SLOT].call("pack.definition", [category, id]).value as Table;
  }
}

export function slot_of(pack: Pack): Slot {
  if (!(pack instanceof Pack)) throw wrong("the pack", "what `Pack.load` gives", pack);
  return pack[SLOT];
}

export interface TestResult {
  name: string;
  file: string;
  line: number;
  /** Why it failed, if it did. */
  failure?: { text: string; problems: Problem[] };
}

/** Runs a pack's own tests, as `fracas test` does. */
export async function run_tests(files: Files): Promise<TestResult[]> {
  const pack = make(await engine(), "tested_pack", ...source_arguments("pack", files));
  try {
    const tests = as_list(pack.call("pack.tests", []).value) as TestResult[];
    const run = (index: number) => pack.call("pack.run_test", [index]).value as TestResult["failure"];
    return tests.map((test, index) => ({ ...test, failure: run(index) }));
  } finally {
    pack.free();
  }
}
