// The playground: a game's code beside its running fight.
import { download, element, labelled } from "../page/dom.js";
import { Stopped } from "../page/remote.js";
import { MAKING_REPLAY, Stage } from "../page/stage.js";
import { FracasError, type Problem } from "../src/errors.js";
import { completer, read_words } from "./completion.js";
import { Draft, is_usable_path } from "./draft.js";
import { Editor } from "./editor.js";
import { Lists } from "./lists.js";

/** Each game, with the file that it opens at. The build fills both of these in. */
declare const GAMES: Record<string, string>;
declare const TYPE_DEFINITIONS: string;

/** After the last key. */
const MILLISECONDS_TO_APPLY = 200;

/** A player that has not answered for this long is given up at the next edit. */
const STUCK_SECONDS = 4;

const games = element<HTMLSelectElement>("game");
const files = element<HTMLSelectElement>("file");

let draft: Draft | undefined;
let stage: Stage | undefined;
let errors: Problem[] = [];
let faults: Problem[] = [];
let applying: number | undefined;

const scripts = () => draft?.paths().map((path) => draft?.text(path) ?? "") ?? [];
const editor = new Editor(element("editor"), completer(read_words(TYPE_DEFINITIONS), scripts), take_edit);
const lists = new Lists(({ file, line }) => {
  if (file === undefined || !draft?.paths().includes(file)) return;
  open_file(file);
  editor.go_to(line);
});

function tell(text: string): void {
  element("status").textContent = text;
}

function show_problems(): void {
  lists.show_problems([...errors, ...faults]);
  editor.mark([...errors, ...faults]);
}

/** Runs what the user asked for, and says why if it fails. */
async function attempt(action: (draft: Draft) => unknown, lead = ""): Promise<void> {
  try {
    if (draft) await action(draft);
  } catch (error) {
    if (error instanceof Stopped) return;
    const has_place = error instanceof FracasError && lead !== "";
    tell(has_place ? lead : (error as Error).message);
    if (has_place) errors = error.problems;
    show_problems();
  }
}

function list_files(): void {
  const option = (path: string) =>
    Object.assign(labelled("option", draft?.is_edited(path) ? `${path} *` : path), { value: path });
  files.replaceChildren(...[...new Set([...(draft?.paths() ?? []), editor.path])].map(option));
  files.value = editor.path;
  element<HTMLButtonElement>("revert").disabled = !draft?.is_edited(editor.path);
}

function open_file(path: string): void {
  editor.open(path, draft?.text(path) ?? "");
  const address = new URLSearchParams(location.hash.slice(1));
  address.set("game", games.value);
  address.set("file", path);
  history.replaceState(null, "", `#${address}`);
  list_files();
  show_problems();
}

function take_faults(now: Problem[]): void {
  const distinct = [...new Map(now.map((fault) => [fault.message, fault])).values()];
  if (JSON.stringify(distinct) === JSON.stringify(faults)) return;
  faults = distinct;
  show_problems();
}

function drop_stage(): void {
  stage?.close();
  stage = undefined;
}

function apply(): Promise<void> {
  if (stage && stage.silent_seconds > STUCK_SECONDS) drop_stage();
  const own = (stage ??= new Stage(element("stage"), {
    on_status: (status) => take_faults(status.faults),
    on_failure: (error) => {
      drop_stage();
      tell(`The fight stopped, and the next edit starts it again: ${error.message}`);
    },
  }));
  return attempt(async (draft) => {
    await own.show(draft.pack(), { has_tools: true });
    errors = [];
    show_problems();
    tell("The fight runs this code. Click it to play. Escape pauses, and Inspect explains each hit.");
  }, "This code cannot be used yet. A fight that is running goes on under the last good code.");
}

function take_edit(path: string, text: string): void {
  clearTimeout(applying);
  applying = window.setTimeout(apply, MILLISECONDS_TO_APPLY);
  try {
    draft?.write(path, text);
  } catch {
    element("zip").textContent = "Download pack: this browser keeps no edits";
  }
  list_files();
}

async function follow_address(): Promise<void> {
  const { hash } = location;
  const address = new URLSearchParams(hash.slice(1));
  const wanted = address.get("game") ?? "";
  const game = Object.hasOwn(GAMES, wanted) ? wanted : (Object.keys(GAMES)[0] ?? "");
  games.value = game;
  clearTimeout(applying);
  drop_stage();
  lists.drop_tests();
  tell("Loading…");
  const opened = await Draft.open(game, address.get("edit") ?? "").catch((error: Error) => {
    games.value = "";
    tell(error.message);
  });
  if (!opened || location.hash !== hash) return;
  [draft, errors, faults] = [opened, [], []];
  editor.forget();
  open_file(opened.paths().find((path) => path === address.get("file")) ?? GAMES[game] ?? "");
  await apply();
}

function add_file(): void {
  const path = prompt("Its path in the pack, such as skills/nova.luau")?.trim();
  if (!path) return;
  if (!is_usable_path(path))
    return tell("A file's name ends with .luau, .csv, .tsv, .json or .txt, and no part of its path starts with a dot.");
  open_file(path);
  tell(`What you write in ${path} is part of the pack.`);
}

async function download_replay(): Promise<void> {
  if (!stage) return;
  tell(MAKING_REPLAY);
  download("fight.replay", await stage.replay());
  tell("The replay is downloaded. `fracas play --open fight.replay` opens it.");
}

async function share(draft: Draft): Promise<void> {
  const link = draft.link(editor.path);
  // Only a secure page has the clipboard.
  const is_copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  if (is_copied) tell("The link is copied. It carries your edits, and is stored nowhere.");
  else prompt("Copy this link", link);
}

games.append(...Object.keys(GAMES).map((game) => labelled("option", game)));
games.onchange = () => (location.hash = `game=${games.value}`);
files.onchange = () => open_file(files.value);
element("add").onclick = add_file;
element("revert").onclick = () => attempt((draft) => editor.replace(draft.original(editor.path)));
element("test").onclick = () => attempt((draft) => lists.run_tests(draft.pack(), tell), "The tests cannot be loaded.");
element("share").onclick = () => attempt(share);
element("zip").onclick = () => attempt((draft) => download(`${draft.game}.zip`, draft.zip()));
element("replay").onclick = () => attempt(download_replay);
setInterval(() => {
  if (stage && stage.silent_seconds > STUCK_SECONDS)
    tell("A script is taking very long. An edit starts the fight again.");
}, 1000);
addEventListener("hashchange", follow_address);
await follow_address();
