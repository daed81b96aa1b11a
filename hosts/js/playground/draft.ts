// A game with the user's edits, which are kept in the browser and can travel in a link.
import { deflateSync, inflateSync, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { PackFiles } from "../page/protocol.js";
import { read_url } from "../src/module.js";

const TEXT_FILE = /\.(luau|json|csv|tsv|txt|md)$/i;

/** Chat programs and some browsers cut a longer one. */
const LONGEST_LINK = 16_000;

const LARGEST_LINKED_EDIT = 1 << 20;

export function is_usable_path(path: string): boolean {
  return TEXT_FILE.test(path) && path.split("/").every((part) => /^[^.\\:*?"<>|][^\\:*?"<>|]*$/.test(part));
}

function read_edits(code: string): [string, string][] {
  try {
    const packed = strToU8(atob(code.replaceAll("-", "+").replaceAll("_", "/")), true);
    const edits = Object.entries(
      JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(LARGEST_LINKED_EDIT) }))),
    );
    if (edits.every(([path, text]) => is_usable_path(path) && typeof text === "string"))
      return edits as [string, string][];
  } catch {
    // Whatever is wrong with it, the remedy is the same.
  }
  throw new Error("This link is cut short or damaged. Ask for it again, or choose a game above.");
}

export class Draft {
  readonly #edits: Map<string, string>;

  private constructor(
    readonly game: string,
    private readonly originals: Map<string, Uint8Array>,
    private readonly linked: Map<string, string>,
    /** Edits on top of a link are kept apart, so that opening one never writes over the user's own. */
    private readonly key: string,
  ) {
    this.#edits = new Map(linked);
    for (const [name, text] of Object.entries<string>(stored())) {
      if (name.startsWith(key)) this.#edits.set(name.slice(key.length), text);
    }
  }

  static async open(game: string, code: string): Promise<Draft> {
    const linked = new Map(code ? read_edits(code) : []);
    const zip = new Uint8Array(await read_url(new URL(`./games/${game}.zip`, import.meta.url)));
    return new Draft(game, new Map(Object.entries(unzipSync(zip))), linked, `fracas ${game} ${code} `);
  }

  /** Those that can be edited. */
  paths(): string[] {
    return [...new Set([...this.originals.keys(), ...this.#edits.keys()])]
      .filter((path) => TEXT_FILE.test(path))
      .sort();
  }

  original(path: string): string {
    return strFromU8(this.originals.get(path) ?? new Uint8Array());
  }

  text(path: string): string {
    return this.#edits.get(path) ?? this.original(path);
  }

  is_edited(path: string): boolean {
    return this.#edits.has(path);
  }

  /** It holds for this page even if the browser will not keep it, which throws. */
  write(path: string, text: string): void {
    const is_as_it_came = text === this.original(path);
    if (is_as_it_came) this.#edits.delete(path);
    else this.#edits.set(path, text);
    if (is_as_it_came && !this.linked.has(path)) localStorage.removeItem(this.key + path);
    else localStorage.setItem(this.key + path, text);
  }

  #files(): [string, Uint8Array][] {
    return [...this.originals, ...[...this.#edits].map(([path, text]): [string, Uint8Array] => [path, strToU8(text)])];
  }

  pack(): PackFiles {
    return { name: this.game, files: Object.fromEntries(this.#files()) };
  }

  zip(): Uint8Array<ArrayBuffer> {
    const files = this.#files().map(([path, bytes]) => [`${this.game}/${path}`, bytes]);
    return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
  }

  link(file: string): string {
    const address = new URLSearchParams({ game: this.game, file });
    const edits = strToU8(JSON.stringify(Object.fromEntries(this.#edits)));
    if (this.#edits.size > 0) {
      const code = btoa(strFromU8(deflateSync(edits, { level: 9 }), true));
      address.set("edit", code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    }
    const link = new URL(`#${address}`, location.href).href;
    if (link.length > LONGEST_LINK || edits.length > LARGEST_LINKED_EDIT) {
      throw new Error("These edits are too large for a link. Download the pack, and send that.");
    }
    return link;
  }
}

/** A browser that blocks storage throws at the mention of it. */
function stored(): Record<string, string> {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}
