// The worker that plays and draws a pack, or runs its tests.
import { source_arguments } from "../src/arguments.js";
import { FracasError, type Problem } from "../src/errors.js";
import { Module } from "../src/module.js";
import type { TestResult } from "../src/pack.js";
import { as_list, vector } from "../src/value.js";
import { Painter, type Mesh, type Patch } from "./painter.js";
import glue from "./player.js";
import type { Answer, Calls, Frame, Request, Status } from "./protocol.js";

type Bytes = Uint8Array<ArrayBuffer>;
type Drawn = [number, Patch[], number[], Mesh[], [volume: number, samples: Bytes, file: Bytes][], Status];

function calls_of(module: Module): Calls {
  const call = (name: string, ...args: unknown[]) => module.call(name, args).value;
  let painter: Painter | undefined;
  let tested: unknown;

  function frame({ seconds, width, height, density, has_touch, pad, events }: Frame) {
    const sticks = pad && { held: pad.held, left: vector(...pad.left), right: vector(...pad.right) };
    const drawn = call("player.frame", seconds, width, height, density, has_touch, sticks, ...events) as Drawn;
    const [scale, patches, freed, meshes, sounds, status] = drawn;
    for (const patch of patches) painter?.patch(patch);
    painter?.draw(Math.round(width * density), Math.round(height * density), scale, meshes);
    for (const texture of freed) painter?.forget(texture);
    return {
      status: { ...status, faults: as_list(status.faults) as Problem[] },
      sounds: sounds.map(([volume, tone, file]) => ({
        volume,
        samples: new Float32Array(tone.buffer),
        file: file.buffer,
      })),
    };
  }

  return {
    attach: (canvas) => void (painter = new Painter(canvas)),
    open: ({ name, files }, { has_tools, bot_plays, scenario, seed = "0" }) =>
      call("player.open", has_tools, bot_plays, scenario, seed, ...source_arguments(name, files)) as string,
    open_replay: (replay) => call("player.open_replay", replay) as string,
    reload: ({ name, files }) => void call("player.reload", ...source_arguments(name, files)),
    frame,
    replay: () => call("player.replay") as Bytes,
    load_tests: ({ name, files }) => {
      tested = call("new.tested_pack", ...source_arguments(name, files));
      return as_list(call("pack.tests", tested)) as TestResult[];
    },
    run_test: (index) => call("pack.run_test", tested, index) as TestResult["failure"],
  };
}

const ready = Module.start(glue, new URL("./player.wasm", import.meta.url)).then(calls_of);

async function answer({ name, args }: Request): Promise<Answer> {
  try {
    return { value: ((await ready)[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { problems: error instanceof FracasError ? error.problems : [{ kind: "Invalid", message: String(error) }] };
  }
}

addEventListener("message", async (event: MessageEvent<Request>) => postMessage(await answer(event.data)));
