// The way to one world in the module: its handles, and what becomes of its faults.
import { FracasFault, type Problem } from "./errors.js";
import { CLASSES } from "./members.g.js";
import type { Answerer } from "./module.js";
import type { Slot } from "./owned.js";
import { Handle, type Ask } from "./value.js";
import type { Handles } from "./wire.js";

/** An id's lowest bits are its kind. */
const KIND_MASK = 15n;

export class Link implements Handles {
  on_fault: ((fault: Problem) => void) | undefined;
  readonly #answerers = new Map<string, Answerer>();
  readonly #known = new Map<bigint, WeakRef<Handle>>();
  readonly #forgotten = new FinalizationRegistry<bigint>((bits) => {
    if (!this.#known.get(bits)?.deref()) this.#known.delete(bits);
  });
  readonly ask: Ask = (name, ...args) => this.call(`world.${name}`, args);

  constructor(readonly slot: Slot) {}

  keep<H extends Handle>(handle: H): H {
    this.#known.set(handle.bits, new WeakRef(handle));
    this.#forgotten.register(handle, handle.bits);
    return handle;
  }

  find(bits: bigint): Handle {
    return (
      this.#known.get(bits)?.deref() ?? this.keep(new (CLASSES[Number(bits & KIND_MASK)] ?? Handle)(this.ask, bits))
    );
  }

  call(name: string, args: unknown[]): unknown {
    const { value, faults } = this.slot.call(name, args, this);
    // A method answers with a list of its results.
    this.report(faults, name === "world.call" ? (value as unknown[])[0] : value);
    return value;
  }

  /** Hands a question over, by one of the world's calls for that. */
  take_over(call: string, question: string | undefined, answer: Answerer["answer"]): void {
    const answerer = { answer, handles: this };
    this.ask(call, ...this.slot.module.seat(answerer), question);
    this.#answerers.set(`${call} ${question}`, answerer);
  }

  report(faults: Problem[], result: unknown): void {
    if (faults.length > 0 && !this.on_fault) throw new FracasFault(faults, result);
    for (const fault of faults) this.on_fault?.(fault);
  }
}
