#!/usr/bin/env node
// The `fracas` command. All but `play` and `serve` is the native one's own code.
import { parseArgs } from "node:util";
import { isMainThread } from "node:worker_threads";
import { be_the_worker, run_command } from "./command.js";
import { play, serve } from "./serve.js";

const USAGE: Record<string, string> = {
  play: "Open the workbench in a browser\n\nUsage: fracas play PACK [--seed N] [--port N]",
  serve: "Serve an exported game or the playground to this machine\n\nUsage: fracas serve FOLDER [--port N]",
};

function read_options(args: string[]) {
  const options = {
    port: { type: "string", default: "0" },
    seed: { type: "string", default: "0" },
    help: { type: "boolean", short: "h" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!values.help && positionals.length !== 1) throw new Error("it takes one folder or pack");
  return { ...values, path: positionals[0] ?? "" };
}

async function main(args: string[]): Promise<number | undefined> {
  const [command = ""] = args;
  if (!Object.hasOwn(USAGE, command)) return run_command(args);
  let options;
  try {
    options = read_options(args.slice(1));
  } catch (error) {
    console.error(`error: ${(error as Error).message}\n\n${USAGE[command]}`);
    return 2;
  }
  if (options.help) return void console.log(USAGE[command]);
  const port = Number(options.port);
  return command === "play" ? play(options.path, port, options.seed) : void (await serve(options.path, port));
}

if (isMainThread) {
  process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
    console.error(`error: ${error.message}`);
    return 1;
  });
} else {
  await be_the_worker();
}
