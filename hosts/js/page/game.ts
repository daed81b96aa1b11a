// The page of an exported game, and of `fracas play`.
import { read_url } from "../src/module.js";
import { download, element } from "./dom.js";
import { MAKING_REPLAY, Stage } from "./stage.js";

const MILLISECONDS_BETWEEN_LOOKS = 250;

const options = new URLSearchParams(location.search);
const message = element("message");

function tell(text: string): void {
  message.textContent = text;
  message.hidden = !text;
}

const stage = new Stage(document.body, { on_failure: (error) => tell(error.message) });

async function read(file: string): Promise<Uint8Array> {
  return new Uint8Array(await read_url(new URL(file, import.meta.url)));
}

async function show_pack(): Promise<void> {
  await stage.show(
    { name: options.get("name") ?? "game", files: await read("./fracas-pack.zip") },
    {
      has_tools: options.has("tools"),
      bot_plays: options.has("bot"),
      scenario: options.get("scenario") ?? undefined,
      seed: options.get("seed") ?? undefined,
    },
  );
}

async function load(): Promise<void> {
  try {
    await (options.has("replay") ? stage.show_replay(await read("./fight.replay")) : show_pack());
    document.title = stage.title;
    tell("");
  } catch (error) {
    tell(`error: ${(error as Error).message}`);
  }
}

async function follow_edits(): Promise<never> {
  let loaded: string | undefined;
  for (;;) {
    const response = await fetch("./version").catch(() => undefined);
    const version: string | undefined = response?.ok ? await response.text() : loaded;
    if (version !== loaded) await load();
    loaded = version;
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_LOOKS));
  }
}

tell("Loading…");
message.onclick = () => tell("");
element("replay").onclick = () => {
  tell(MAKING_REPLAY);
  stage.replay().then(
    (bytes) => {
      download("fight.replay", bytes);
      tell("");
    },
    (error: Error) => tell(error.message),
  );
  stage.canvas.focus();
};
element("whole").hidden = !document.fullscreenEnabled;
element("whole").onclick = () => {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  stage.canvas.focus();
};
document.body.classList.toggle("tools", options.has("tools"));
stage.canvas.focus();
await (options.has("watch") ? follow_edits() : load());
