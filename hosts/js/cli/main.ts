#!/usr/bin/env node
// The `fracas` command. All but `play` and `serve` is the native one's own code.
import { parseArgs } from "node:util";
import { isMainThread } from "node:worker_threads";
import { be_the_worker, run_command } from "./command.js";
import { play, serve, watch_replay } from "./serve.js";

const USAGE: Record<string, string> = {
  play: `Open the workbench in a browser

Usage: fracas play PACK [--scenario ID] [--seed N] [--bot] [--port N]
       fracas play --open REPLAY [--port N]`,
  serve: "Serve an exported game or the playground to this machine\n\nUsage: fracas serve FOLDER [--port N]",
};

const TEXT = { type: "string" } as const;

/** Gives the command, ready to run. It throws for wrong usage. */
function prepare(command: string, args: string[]): () => Promise<number | void> {
  const options = { port: TEXT, seed: TEXT, scenario: TEXT, open: TEXT, bot: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { port: written = "0", open, ...others } = values;
  const port = Number(written);
  if (!/^\d+$/.test(written) || port > 65535) throw new Error("--port takes a number up to 65535");
  const settings = Object.fromEntries(Object.entries(others).map(([flag, value]) => [flag, String(value)]));
  const [stray] = Object.keys(command === "serve" ? values : open ? others : {}).filter((flag) => flag !== "port");
  if (stray) throw new Error(`--${stray} has no use here`);
  if (open !== undefined && positionals.length <= 1) return () => watch_replay(open, port);
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new Error("it takes one folder or pack");
  return command === "play" ? () => play(path, { port, settings }) : () => serve(path, port);
}

async function main(args: string[]): Promise<number | void> {
  const asks_for_help = args[0] === "help" || args.includes("--help") || args.includes("-h");
  const [command = "", ...rest] = args[0] === "help" ? args.slice(1) : args;
  if (!Object.hasOwn(USAGE, command)) {
    if (asks_for_help && /^-|^$/.test(command))
      console.log("Beside these, there is `serve`: see `fracas help serve`.\n");
    return run_command(args);
  }
  if (asks_for_help) return console.log(USAGE[command]);
  let run;
  try {
    run = prepare(command, rest);
  } catch (error) {
    // Node goes on to advise about `--`, which is beside the point.
    console.error(`error: ${(error as Error).message.split(". To specify")[0]}\n\n${USAGE[command]}`);
    return 2;
  }
  return run();
}

if (isMainThread) {
  const code = await main(process.argv.slice(2)).catch((error: Error) => {
    console.error(`error: ${error.message}`);
    return 1;
  });
  process.exitCode = code ?? 0;
} else {
  await be_the_worker();
}
