// What callers give, checked for the mistakes that plain JavaScript lets through.
import { invalid } from "./errors.js";

export type Bytes = Uint8Array | ArrayBuffer;

/** A `Uint8Array` with a buffer of its own, which a `Blob` takes. It is spelt so for TypeScript before 5.7. */
export type NewBytes = ReturnType<Uint8Array["slice"]>;

/** A pack's files by their paths, or a zip of them. */
export type Files = Record<string, string | Bytes> | Bytes;

function describe(value: unknown): string {
  if (value instanceof Promise) return "a promise: is an `await` missing?";
  return value === undefined || value === null ? String(value) : `a value of type ${value.constructor?.name}`;
}

export function wrong(what: string, wanted: string, value: unknown): Error {
  return invalid(`${what} must be ${wanted}, not ${describe(value)}`);
}

function is_plain(value: unknown): value is object {
  return typeof value === "object" && value !== null && (value.constructor?.name ?? "Object") === "Object";
}

export function as_bytes(what: string, bytes: unknown, wanted = "a Uint8Array or an ArrayBuffer"): Uint8Array {
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
  if (bytes instanceof Uint8Array) return bytes;
  throw wrong(what, wanted, bytes);
}

export function as_function(what: string, value: unknown): void {
  if (typeof value !== "function") throw wrong(what, "a function", value);
}

export function source_arguments(name: string, files: Files): unknown[] {
  if (!is_plain(files)) return [name, undefined, as_bytes("a pack", files, "its files by path, or the bytes of a zip")];
  const read = (path: string, file: unknown) =>
    typeof file === "string" ? new TextEncoder().encode(file) : as_bytes(path, file, "text or bytes");
  if (!Object.keys(files).some((path) => /\.luau$/i.test(path))) throw invalid("a pack needs a .luau file");
  return [name, ...Object.entries(files).flatMap(([path, file]) => [path, read(path, file)])];
}

export function check_options(options: unknown, known: string[]): void {
  if (!is_plain(options)) throw wrong("the options", "an object", options);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw invalid(`there is no option \`${unknown}\`; the choices are ${known.join(", ")}`);
}
