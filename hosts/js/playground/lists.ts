// The lists under the code: what is wrong, and how the tests went.
import { element, labelled } from "../page/dom.js";
import type { PackFiles } from "../page/protocol.js";
import { Remote } from "../page/remote.js";
import { FracasError, type Problem } from "../src/errors.js";

type Place = Pick<Problem, "file" | "line">;

const MOST_LISTED = 50;

export class Lists {
  #testing: Remote | undefined;

  constructor(private readonly go_to: (place: Place) => void) {}

  #row(text: string, is_right: boolean, place: Place): HTMLElement {
    const row = Object.assign(document.createElement("li"), { className: is_right ? "right" : "wrong" });
    row.append(Object.assign(labelled("button", text), { onclick: () => this.go_to(place) }));
    return row;
  }

  show_problems(problems: Problem[]): void {
    const row = (problem: Problem) => this.#row(new FracasError([problem]).message, false, problem);
    element("problems").replaceChildren(...problems.slice(0, MOST_LISTED).map(row));
  }

  /** Stops the tests that are running, and clears their results. */
  drop_tests(): void {
    this.#testing?.stop();
    element("results").replaceChildren();
  }

  /** They have a worker of their own, so the fight goes on meanwhile. Failures go to the top. */
  async run_tests(pack: PackFiles, tell: (progress: string) => void): Promise<void> {
    this.drop_tests();
    const remote = new Remote();
    this.#testing = remote;
    try {
      const tests = await remote.call("load_tests", pack);
      let failed = 0;
      for (const [index, test] of tests.entries()) {
        tell(`Running test ${index + 1} of ${tests.length}…`);
        const failure = await remote.call("run_test", index);
        failed += failure ? 1 : 0;
        const place = failure?.problems[0]?.file ? failure.problems[0] : test;
        if (failure) element("results").prepend(this.#row(`FAIL  ${test.name}\n${failure.text}`, false, place));
        else element("results").append(this.#row(`ok    ${test.name}`, true, test));
      }
      tell(`${tests.length - failed} passed, ${failed} failed`);
    } finally {
      remote.stop();
    }
  }
}
