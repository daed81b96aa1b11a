// The levels, in metres with z upward.
export type Triple = [number, number, number];

/** A box of stone. A ramp is one that is tilted about x or y. */
export interface Block {
  center: Triple;
  size: Triple;
  tilt: Triple;
  color: number;
}

export interface Level {
  name: string;
  sky: number;
  blocks: Block[];
  start: Triple;
  foes: { model: string; at: Triple }[];
  shrine?: Triple;
  door?: Triple;
}

const FLOOR = 0x7d8a6c;
const STONE = 0x9a948a;
const WOOD = 0xa87a4c;

function box([x0, y0, z0]: Triple, [x1, y1, z1]: Triple, color: number): Block {
  const center: Triple = [(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2];
  return { center, size: [x1 - x0, y1 - y0, z1 - z0], tilt: [0, 0, 0], color };
}

/** Its top runs from one point to the other, which differ in z and in either x or y. */
function ramp(from: Triple, to: Triple, width: number): Block {
  const thickness = 0.3;
  const run = to[0] - from[0] + to[1] - from[1];
  const angle = Math.atan((to[2] - from[2]) / run);
  const length = Math.hypot(run, to[2] - from[2]);
  const z = (from[2] + to[2]) / 2 - thickness / 2 / Math.cos(angle);
  const center: Triple = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, z];
  return from[0] === to[0]
    ? { center, size: [width, length, thickness], tilt: [angle, 0, 0], color: WOOD }
    : { center, size: [length, width, thickness], tilt: [0, -angle, 0], color: WOOD };
}

function walls(x0: number, y0: number, x1: number, y1: number): Block[] {
  return [
    box([x0 - 1, y0, -1], [x0, y1, 5], STONE),
    box([x1, y0, -1], [x1 + 1, y1, 5], STONE),
    box([x0, y0 - 1, -1], [x1, y0, 5], STONE),
    box([x0, y1, -1], [x1, y1 + 1, 5], STONE),
  ];
}

export const LEVELS: Level[] = [
  {
    name: "The bridge",
    sky: 0x9cc4e4,
    blocks: [
      // The floor, round a pit.
      box([-20, -16, -12], [8, 16, 0], FLOOR),
      box([8, -16, -12], [15, 3, 0], FLOOR),
      box([8, 13, -12], [15, 16, 0], FLOOR),
      box([15, -16, -12], [24, 16, 0], FLOOR),
      box([8, 3, -13], [15, 13, -12], 0x3a0d05),
      // The bridge, and a ramp at each end.
      box([4, -6, 2.9], [8, 13, 3.2], WOOD),
      ramp([6, -14, 0], [6, -6, 3.2], 4),
      ramp([-4, 11.5, 0], [4, 11.5, 3.2], 3),
      box([4, -6, 0], [4.5, -5.5, 2.9], STONE),
      box([7.5, -6, 0], [8, -5.5, 2.9], STONE),
      box([4, 12.5, 0], [4.5, 13, 2.9], STONE),
      // A wall with a guard behind it.
      box([-11, -9, 0], [-10, -2.5, 3], STONE),
      ...walls(-20, -16, 24, 16),
    ],
    start: [-15, -5.5, 0],
    foes: [
      { model: "guard", at: [-7.5, -5.5, 0] },
      { model: "archer", at: [6.8, 8, 3.2] },
      { model: "guard", at: [6, 1, 0] },
    ],
    shrine: [-15, 2, 0],
    door: [23.6, -4, 0],
  },
  {
    name: "The keep",
    sky: 0x41345c,
    blocks: [
      box([-12, -12, -1], [12, 12, 0], 0x6f6a80),
      box([6, -4, 0], [12, 4, 2], STONE),
      ramp([1, 0, 0], [6, 0, 2], 3),
      box([-2, 4, 0], [0, 6, 4], STONE),
      box([-2, -6, 0], [0, -4, 4], STONE),
      ...walls(-12, -12, 12, 12),
    ],
    start: [-8, 0, 0],
    foes: [
      { model: "archer", at: [9, 2, 2] },
      { model: "archer", at: [9, -2, 2] },
      { model: "guard", at: [3, 7, 0] },
      { model: "guard", at: [3, -7, 0] },
    ],
  },
];
