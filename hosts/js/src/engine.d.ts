// What emscripten writes beside the module.

export interface Exports {
  HEAPU8: Uint8Array;
  _fracas_reserve(length: number): number;
  _fracas_call(): number;
  addFunction(callback: (first: number, second: number) => void, signature: "vii"): number;
  stackSave(): number;
  stackRestore(top: number): void;
}

export interface Settings {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}

export default function start(settings: Settings): Promise<Exports>;
