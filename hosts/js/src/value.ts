// What a fight's values are in JavaScript.

/** A place or a direction, in metres. The ground is x and y. */
export class Vector {
  /** Tells it from a table of `x`, `y` and `z`, even in a copy made by JSON or `postMessage`. */
  readonly is_vector = true as const;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly z = 0,
  ) {}
}

export function vector(x: number, y: number, z = 0): Vector {
  return new Vector(x, y, z);
}

/** A list is an array. A table whose keys are not all strings is a `Map`. Nil is `undefined`. */
export type Value = undefined | boolean | number | string | Vector | Handle | Value[] | Table | Map<Value, Value>;

export interface Table {
  [key: string]: Value;
}

/** Makes a call on the world that a handle belongs to. */
export type Ask = (name: string, ...args: unknown[]) => unknown;

/** Names something in one world. The same thing always has the same handle, so `===` compares them. */
export class Handle {
  /** Tells it from a table, even in a copy made by JSON or `postMessage`. */
  readonly is_handle = true as const;
  readonly #ask: Ask;

  /** Handles come from a world. */
  constructor(
    ask: Ask,
    /** As `Drawables.ids` has it. */
    readonly bits: bigint,
  ) {
    this.#ask = ask;
  }

  protected get_field(name: string): unknown {
    return this.#ask("get", this, name);
  }

  protected set_field(name: string, value: unknown): void {
    this.#ask("set", this, name, value);
  }

  protected call_method(name: string, ...args: unknown[]): Value[] {
    return this.#ask("call", this, name, ...args) as Value[];
  }

  /** JSON has no numbers as long as its bits. */
  toJSON(): { is_handle: true; bits: string } {
    return { is_handle: true, bits: this.bits.toString() };
  }
}

/** An empty table does not say that it is a list. */
export function as_list(value: unknown): unknown[] | undefined {
  return value === undefined || Array.isArray(value) ? value : [];
}
