// The page's end of a worker.
import { FracasError, invalid } from "../src/errors.js";
import type { Answer, Calls } from "./protocol.js";

interface Waiting {
  resolve(value: never): void;
  reject(error: Error): void;
}

/** A call that was waiting when its worker was stopped. */
export class Stopped extends Error {}

export class Remote {
  readonly #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** Answers come in the order of the calls. */
  readonly #waiting: Waiting[] = [];
  #ending: Error | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      const waiting = this.#waiting.shift();
      if ("problems" in data) waiting?.reject(new FracasError(data.problems));
      else waiting?.resolve(data.value as never);
    };
    this.#worker.onerror = () => this.stop(invalid("the player could not start. This page must be served over HTTP"));
  }

  call<N extends keyof Calls>(name: N, ...args: Parameters<Calls[N]>): Promise<ReturnType<Calls[N]>> {
    return new Promise((resolve, reject) => {
      if (this.#ending) return reject(this.#ending);
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage({ name, args }, args[0] instanceof OffscreenCanvas ? [args[0]] : []);
    });
  }

  stop(why: Error = new Stopped()): void {
    this.#worker.terminate();
    this.#ending = why;
    for (const waiting of this.#waiting.splice(0)) waiting.reject(why);
  }
}
