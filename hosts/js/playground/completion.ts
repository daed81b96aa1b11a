// Completion for Luau, from the engine's type definitions and the ids that the pack defines.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

/** Each type's fields and methods. */
export type Words = Map<string, Completion[]>;

const GLOBALS = "define world vector math string table require sheet test expect local function return".split(" ");

/** The usual names of a unit, beside `unit` itself. */
const UNIT_NAMES = /^(carrier|caster|source|target|summoner|hero|me|foe|ally|victim|killer)$/;

const HANDLES = ["World", "Unit", "Buff", "Skill", "Timeline", "Bullet", "Area", "Item", "Hit", "Heal", "Cast"];

/** The type of the list or the table that a field takes, where the field's name tells it. */
const PARTS: Record<string, string> = {
  modifiers: "Modifier",
  timeline: "TimelineModel",
  nodes: "NodeModel",
  target: "Targeting",
  shapes: "Shape",
  widgets: "Widget",
};

/** Reads the output of `fracas reference --types`. */
export function read_words(definitions: string): Words {
  const words: Words = new Map();
  for (const [, name = "", body = ""] of definitions.matchAll(
    /^(?:export type|declare) (\w+)(?: =|:) \{\n(.*?)^\}/gms,
  )) {
    const members = [...body.matchAll(/^(?:\t--- (.*)\n)?\t(\w+): (.*)$/gm)];
    const complete = ([, info = "", label = "", own = ""]: string[]): Completion => {
      const type = own.startsWith("(self") ? "method" : "property";
      return {
        label,
        type,
        detail: name === "define" ? "" : own.replace(/self: \w+(, )?|,$/g, ""),
        ...(info && { info }),
      };
    };
    words.set(name, members.map(complete));
  }
  return words;
}

function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function members_of(words: Words, receiver: string, mark: string): Completion[] {
  if (receiver === "define" || receiver === "expect") return words.get(receiver) ?? [];
  const guess = UNIT_NAMES.test(receiver) ? "Unit" : capital(receiver);
  const all = (HANDLES.includes(guess) ? [guess] : HANDLES).flatMap((name) => words.get(name) ?? []);
  const fitting = all.filter((word) => (word.type === "method") === (mark === ":"));
  return [...new Map(fitting.reverse().map((word) => [word.label, word])).values()];
}

/** The text before each brace that is still open, innermost first. */
function open_tables(text: string): string[] {
  const open: string[] = [];
  for (const { 0: token, index } of text.matchAll(/--.*|"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[{}]/g)) {
    if (token === "{") open.unshift(text.slice(Math.max(0, index - 120), index));
    if (token === "}") open.shift();
  }
  return open;
}

/** The fields of the table that is being written. */
function fields_here(words: Words, text: string): Completion[] {
  // A table in a list goes by what opened the list.
  const lead =
    open_tables(text)
      .slice(0, 2)
      .find((lead) => !/[{,]\s*$/.test(lead) || /\([^(){}]*$/.test(lead)) ?? "";
  const [, field] = /(\w+)\s*=\s*$/.exec(lead) ?? [];
  if (field) return words.get(Object.hasOwn(PARTS, field) ? (PARTS[field] ?? "") : "") ?? [];
  const [, mark, call = ""] = /(define\.|:)(\w+)\([^(){}]*$/.exec(lead) ?? [];
  if (mark === "define.") return words.get(call === "game" ? "Game" : `${capital(call)}Model`) ?? [];
  const method = HANDLES.flatMap((name) => words.get(name) ?? []).find(
    (word) => word.type === "method" && word.label === call,
  );
  return words.get(/(\w+)\??\) ->/.exec(method?.detail ?? "")?.[1] ?? "") ?? [];
}

function defined_ids(scripts: string[]): Completion[] {
  const found = scripts.flatMap((script) => [...script.matchAll(/define\.(\w+)\(\s*["']([^"'\n]+)/g)]);
  return found.map(([, detail = "", label = ""]) => ({ label, detail, type: "constant" }));
}

export function completer(words: Words, scripts: () => string[]) {
  return (context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(/\w*/);
    const from = word?.from ?? context.pos;
    const before = context.state.sliceDoc(0, from);
    const line = before.slice(before.lastIndexOf("\n") + 1);
    const offer = (options: Completion[]) => ({ from, options, validFor: /^\w*$/ });
    if (line.includes("--")) return null;
    if (line.split('"').length % 2 === 0) return line.endsWith('"') ? offer(defined_ids(scripts())) : null;
    const [, receiver, mark = ""] = /([a-z_]\w*|\))([.:])$/i.exec(line) ?? [];
    if (receiver) return GLOBALS.slice(2, 6).includes(receiver) ? null : offer(members_of(words, receiver, mark));
    if (!context.explicit && (from === context.pos || /^\d/.test(word?.text ?? ""))) return null;
    const fields = /[{,]\s*$/.test(before) ? fields_here(words, before) : [];
    return offer(fields.length > 0 ? fields : GLOBALS.map((label) => ({ label, type: "keyword" })));
  };
}
