// One running WebAssembly module, and calls into it.
import type { Exports, Settings } from "./engine.js";
import { FracasError, invalid, type Problem } from "./errors.js";
import { as_list } from "./value.js";
import { Reader, Writer, type Handles } from "./wire.js";

export interface Reply {
  value: unknown;
  faults: Problem[];
}

/** One of the host's answers, and the world whose handles it speaks of. */
export interface Answerer {
  answer: (question: unknown[]) => unknown;
  handles: Handles;
}

export async function read_url(url: URL): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>> {
  // Node's `fetch` reads no files, and an import of its file system would break bundlers.
  if (url.protocol === "file:" && typeof process !== "undefined") {
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok) return response.arrayBuffer();
  const is_explained = response.headers.get("content-type")?.startsWith("text/plain");
  throw invalid(`cannot fetch ${url.href}: ${is_explained ? await response.text() : `status ${response.status}`}`);
}

export class Module {
  readonly #writer = new Writer();
  /** Each is kept alive by its world. */
  readonly #answerers: WeakRef<Answerer>[] = [];
  #callback: number | undefined;

  private constructor(private readonly exports: Exports) {}

  static async start(glue: (settings: Settings) => Promise<Exports>, wasm: URL | BufferSource): Promise<Module> {
    const bytes = wasm instanceof URL ? await read_url(wasm) : wasm;
    const compiled = await WebAssembly.compile(bytes).catch((error: Error) => {
      const what = wasm instanceof URL ? wasm.href : "what `initialize` was given";
      throw invalid(`${what} is not Fracas's module (${error.message}); \`initialize\` can name another place`);
    });
    const exports = await new Promise<Exports>((resolve, reject) => {
      const instantiateWasm: Settings["instantiateWasm"] = (imports, done) => {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
        return {};
      };
      glue({ instantiateWasm }).then(resolve, reject);
    });
    return new Module(exports);
  }

  /** Gives the two numbers by which the engine calls it. */
  seat(answerer: Answerer): [number, number] {
    this.#callback ??= this.exports.addFunction((number, question) => this.#answer(number, question >>> 0), "vii");
    return [this.#callback, this.#answerers.push(new WeakRef(answerer)) - 1];
  }

  /** Nothing may be thrown through the engine, so an exception goes back as text. */
  #answer(number: number, question: number): void {
    try {
      const answerer = this.#answerers[number]?.deref();
      const reader = new Reader(this.exports.HEAPU8, question + 4, answerer?.handles);
      reader.value();
      this.#send([true, answerer?.answer(reader.value() as unknown[])], answerer?.handles);
    } catch (error) {
      this.#send([false, error instanceof Error ? error.message : String(error)]);
    }
  }

  #send(values: unknown[], handles?: Handles): void {
    const request = this.#writer.encode(values, handles);
    const start = this.exports._fracas_reserve(request.length) >>> 0;
    this.exports.HEAPU8.set(request, start);
  }

  #enter(): number {
    const top = this.exports.stackSave();
    try {
      return this.exports._fracas_call() >>> 0;
    } catch (error) {
      this.exports.stackRestore(top);
      if (error instanceof RangeError) throw invalid("a script is nested too deeply for JavaScript's stack");
      throw error;
    }
  }

  /** Throws if the engine refuses. */
  call(name: string, args: unknown[], handles?: Handles): Reply {
    this.#send([name, ...args], handles);
    const reply = this.#enter();
    // The heap may have grown, and the reply starts with its length.
    const reader = new Reader(this.exports.HEAPU8, reply + 4, handles);
    const has_worked = reader.value();
    const value = reader.value();
    const faults = (as_list(reader.value()) ?? []) as Problem[];
    if (!has_worked) throw new FracasError([...(value as Problem[]), ...faults]);
    return { value, faults };
  }
}
