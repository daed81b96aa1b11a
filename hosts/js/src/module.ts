// One running WebAssembly module, and calls into it.
import type { Exports, Settings } from "./engine.js";
import { FracasError, invalid, type Problem } from "./errors.js";
import { as_list } from "./value.js";
import { Reader, Writer, type Handles } from "./wire.js";

export interface Reply {
  value: unknown;
  faults: Problem[];
}

export async function read_url(url: URL): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>> {
  // Node's `fetch` reads no files, and an import of its file system would break bundlers.
  if (url.protocol === "file:" && typeof process !== "undefined") {
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw invalid(`cannot fetch ${url.href}: status ${response.status}`);
  return response.arrayBuffer();
}

export class Module {
  readonly #writer = new Writer();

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
    const request = this.#writer.encode([name, ...args], handles);
    const start = this.exports._fracas_reserve(request.length) >>> 0;
    this.exports.HEAPU8.set(request, start);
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
