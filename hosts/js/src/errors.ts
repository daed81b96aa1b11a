export type ProblemKind = "Fault" | "Invalid" | "UnknownName" | "Gone" | "NotNow" | "Limit" | "Unreadable";

/** One thing that is wrong. */
export interface Problem {
  kind: ProblemKind;
  message: string;
  file?: string | undefined;
  line?: number | undefined;
  help?: string | undefined;
}

function describe({ kind, message, file, line, help }: Problem): string {
  // A fault's message has its place already.
  const place = file === undefined || kind === "Fault" ? "" : `\n  --> ${file}${line ? `:${line}` : ""}`;
  return message + place + (help === undefined ? "" : `\n  help: ${help}`);
}

/** The engine refused a call. Its fields are those of the first of its `problems`. */
export class FracasError extends Error {
  override name = "FracasError";
  readonly kind: ProblemKind;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly help: string | undefined;

  constructor(readonly problems: Problem[]) {
    super(problems.map(describe).join("\n\n"));
    const [first] = problems;
    this.kind = first?.kind ?? "Invalid";
    this.file = first?.file;
    this.line = first?.line;
    this.help = first?.help;
  }
}

/** A hook failed. The call was carried out all the same, and the world goes on. */
export class FracasFault extends FracasError {
  override name = "FracasFault";

  constructor(
    problems: Problem[],
    /** What the call would have returned. */
    readonly result: unknown,
  ) {
    super(problems);
  }
}

export function invalid(message: string): FracasError {
  return new FracasError([{ kind: "Invalid", message }]);
}
