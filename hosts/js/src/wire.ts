// Values as bytes. `crates/fracas-web/src/wire.rs` is the other end.
import { invalid } from "./errors.js";
import { Handle, Vector } from "./value.js";

enum Tag {
  Nil,
  False,
  True,
  Number,
  Text,
  Vector,
  Id,
  List,
  Table,
  Bytes,
}

/** Deeper than any pack's limit, so that an object which holds itself is an error and no overflow. */
const DEEPEST = 200;

/** A world's own handles, by their bits. */
export interface Handles {
  find(bits: bigint): Handle;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function is_vector(value: object): value is Vector {
  return "is_vector" in value && value.is_vector === true;
}

function is_handle(value: object): value is { bits: bigint | string } {
  return "is_handle" in value && value.is_handle === true && "bits" in value;
}

export class Writer {
  #bytes = new Uint8Array(1024);
  #view = new DataView(this.#bytes.buffer);
  #length = 0;

  /** The result lasts until the next call. */
  encode(values: unknown[], handles?: Handles): Uint8Array {
    this.#length = 0;
    for (const value of values) this.#value(value, handles, 0);
    return this.#bytes.subarray(0, this.#length);
  }

  /** Writes a tag, and gives where the `size` bytes after it go. */
  #begin(tag: Tag, size: number): number {
    const start = this.#length + 1;
    this.#length = start + size;
    if (this.#length > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#length);
      larger.set(this.#bytes);
      this.#bytes = larger;
      this.#view = new DataView(larger.buffer);
    }
    this.#bytes[start - 1] = tag;
    return start;
  }

  #counted(tag: Tag, count: number, bytes?: Uint8Array): void {
    const start = this.#begin(tag, 4 + (bytes?.length ?? 0));
    this.#view.setUint32(start, count, true);
    if (bytes) this.#bytes.set(bytes, start + 4);
  }

  #value(value: unknown, handles: Handles | undefined, depth: number): void {
    if (value === undefined || value === null) {
      this.#begin(Tag.Nil, 0);
    } else if (typeof value === "boolean") {
      this.#begin(value ? Tag.True : Tag.False, 0);
    } else if (typeof value === "number") {
      const start = this.#begin(Tag.Number, 8);
      this.#view.setFloat64(start, value, true);
    } else if (typeof value === "string") {
      const bytes = encoder.encode(value);
      this.#counted(Tag.Text, bytes.length, bytes);
    } else if (value instanceof Uint8Array) {
      this.#counted(Tag.Bytes, value.length, value);
    } else if (typeof value === "object" && is_vector(value)) {
      const start = this.#begin(Tag.Vector, 12);
      [value.x, value.y, value.z].forEach((part, index) => this.#view.setFloat32(start + 4 * index, part, true));
    } else if (typeof value === "object" && is_handle(value)) {
      if (value instanceof Handle && handles?.find(value.bits) !== value) {
        throw invalid("that handle is another world's; `world.handle(other.bits)` gives this one's");
      }
      const start = this.#begin(Tag.Id, 8);
      this.#view.setBigUint64(start, BigInt(value.bits), true);
    } else {
      this.#container(value, handles, depth);
    }
  }

  #container(value: unknown, handles: Handles | undefined, depth: number): void {
    if (depth > DEEPEST) throw invalid("an object is nested too deeply, or holds itself");
    if (Array.isArray(value)) {
      this.#counted(Tag.List, value.length);
      for (const item of value) this.#value(item, handles, depth + 1);
      return;
    }
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (kind !== "Object" && kind !== "Map") throw invalid(`a ${kind} is no value that a fight can hold`);
    const all: unknown[][] = value instanceof Map ? [...value] : Object.entries(value as object);
    // In a request a nil would clear the model's field, where JavaScript means that it is left out.
    const entries = all.filter(([, inner]) => inner !== undefined && inner !== null);
    this.#counted(Tag.Table, entries.length);
    for (const part of entries.flat()) this.#value(part, handles, depth + 1);
  }
}

export class Reader {
  readonly #view: DataView;
  #place: number;

  constructor(
    private readonly heap: Uint8Array,
    start: number,
    private readonly handles: Handles | undefined,
  ) {
    this.#view = new DataView(heap.buffer);
    this.#place = start;
  }

  /** Gives where the next `size` bytes start. */
  #take(size: number): number {
    this.#place += size;
    return this.#place - size;
  }

  #count(): number {
    return this.#view.getUint32(this.#take(4), true);
  }

  #run(): Uint8Array {
    const length = this.#count();
    return this.heap.subarray(this.#take(length), this.#place);
  }

  #float(): number {
    return this.#view.getFloat32(this.#take(4), true);
  }

  value(): unknown {
    switch (this.#view.getUint8(this.#take(1)) as Tag) {
      case Tag.Nil:
        return undefined;
      case Tag.False:
        return false;
      case Tag.True:
        return true;
      case Tag.Number:
        return this.#view.getFloat64(this.#take(8), true);
      case Tag.Text:
        return decoder.decode(this.#run());
      case Tag.Vector:
        return new Vector(this.#float(), this.#float(), this.#float());
      case Tag.Id: {
        const bits = this.#view.getBigUint64(this.#take(8), true);
        return this.handles?.find(bits);
      }
      case Tag.List:
        return Array.from({ length: this.#count() }, () => this.value());
      case Tag.Table: {
        const entries = Array.from({ length: this.#count() }, () => [this.value(), this.value()] as const);
        return entries.every(([key]) => typeof key === "string") ? Object.fromEntries(entries) : new Map(entries);
      }
      case Tag.Bytes:
        return this.#run().slice();
    }
  }
}
