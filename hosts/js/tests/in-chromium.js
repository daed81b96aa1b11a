// As much of the command as `scripts/test-platforms` uses, with the engine in a page.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { host, launch } from "./browser.js";
import { PACKAGE } from "./common.js";

async function in_page({ command, files, seed = "0", seconds = "600", save }) {
  const { Fight, Pack, run_tests } = await import("./index.js");
  const unpacked = Object.fromEntries(files);
  if (command === "test") {
    const failed = (await run_tests(unpacked)).map((test) => test.failure?.text);
    const count = failed.filter(Boolean).length;
    return { text: `${failed.filter(Boolean).join("\n")}\n${failed.length - count} passed, ${count} failed` };
  }
  const pack = await Pack.load(unpacked);
  const fight = new Fight(pack, { seed: BigInt(seed), save, on_fault() {} });
  for (let tick = 0; tick < seconds * pack.tick_rate && !fight.world.outcome; tick++) fight.step(fight.think());
  return { text: JSON.stringify(fight.report()), save: fight.save() };
}

const text = { type: "string" };
const options = { seed: text, seconds: text, save: text, load: text, json: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [command, pack] = positionals;
const { list_files } = await import(pathToFileURL(join(PACKAGE, "lib/folder.js")));
const read = (path) => new Uint8Array(readFileSync(path));
const files = statSync(pack).isDirectory()
  ? list_files(pack).map((path) => [path, read(join(pack, path))])
  : [[basename(pack), read(pack)]];

const browser = await launch();
const page = await browser.newPage();
await page.goto((await host(join(PACKAGE, "lib"))) + "index.js");
const result = await page.evaluate(in_page, { ...values, command, files, save: values.load && read(values.load) });
await browser.close();
console.log(result.text);
if (values.save) writeFileSync(values.save, result.save);
