export type { Bytes, Files, NewBytes } from "./arguments.js";
export { FracasError, FracasFault, type Problem, type ProblemKind } from "./errors.js";
export { Fight, Playback, type FightOptions } from "./fight.js";
export { Area, Buff, Bullet, Item, KINDS, Skill, Timeline, Unit } from "./members.g.js";
export type * from "./members.g.js";
export { Pack, initialize, run_tests, type TestResult } from "./pack.js";
export type * from "./types.js";
export { Handle, Vector, vector, type Table, type Value } from "./value.js";
export { Predictions, Snapshot, World, type Prediction, type WorldOptions } from "./world.js";
