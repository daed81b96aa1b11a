// The keyboard, the mouse, fingers and gamepads.
import type { PadState, PageEvent } from "./protocol.js";

/** The standard mapping's buttons, by the names that packs give them. */
const PAD_BUTTONS = (
  "South East West North LeftTrigger RightTrigger LeftTrigger2 RightTrigger2 Select Start LeftThumb RightThumb " +
  "DPadUp DPadDown DPadLeft DPadRight Mode"
).split(" ");

const DEAD_ZONE = 0.15;

const PIXELS_PER_LINE = 40;

export function read_gamepad(): PadState | undefined {
  // Only a secure page has them.
  const pad = navigator.getGamepads?.().find((pad) => pad?.connected);
  if (!pad) return undefined;
  const stick = (x = 0, y = 0): [number, number] => (Math.hypot(x, y) < DEAD_ZONE ? [0, 0] : [x, y]);
  return {
    held: PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed).map((name) => `Pad${name}`),
    left: stick(pad.axes[0], pad.axes[1]),
    right: stick(pad.axes[2], pad.axes[3]),
  };
}

function modifiers(event: KeyboardEvent | MouseEvent) {
  return { alt: event.altKey, control: event.ctrlKey || event.metaKey, shift: event.shiftKey };
}

/** The browser keeps its own shortcuts, and Shift-Tab, so that the keyboard can leave the game. */
function is_the_browsers(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || /^F1[12]$/.test(event.code) || (event.code === "Tab" && event.shiftKey);
}

function listen_to_keys(canvas: HTMLCanvasElement, give: (event: PageEvent) => void): void {
  for (const name of ["keydown", "keyup"] as const) {
    canvas.addEventListener(name, (event) => {
      const down = name === "keydown";
      give({ kind: "modifiers", ...modifiers(event) });
      give({ kind: "key", code: event.code, down, repeat: event.repeat, ...modifiers(event) });
      if (is_the_browsers(event)) return;
      if (down && [...event.key].length === 1) give({ kind: "text", text: event.key });
      event.preventDefault();
    });
  }
  canvas.addEventListener("focus", () => give({ kind: "focus", down: true }));
  canvas.addEventListener("blur", () => give({ kind: "focus", down: false }));
}

/** It listens until `signal` is aborted. */
export function listen(canvas: HTMLCanvasElement, signal: AbortSignal, give: (event: PageEvent) => void): void {
  const place = (event: MouseEvent) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const button = (event: MouseEvent, down: boolean) =>
    give({ kind: "button", button: event.button, down, ...place(event), ...modifiers(event) });
  listen_to_keys(canvas, give);

  // A second button that goes down while one is held makes no pointer event, so the mouse has its own.
  canvas.addEventListener("mousedown", (event) => button(event, true));
  addEventListener("mouseup", (event) => button(event, false), { signal });
  addEventListener("mousemove", (event) => give({ kind: "move", ...place(event) }), { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
      give({ kind: "wheel", x: event.deltaX * scale, y: event.deltaY * scale, ...modifiers(event) });
      event.preventDefault();
    },
    { passive: false },
  );

  const phases = { pointerdown: "start", pointermove: "move", pointerup: "end", pointercancel: "cancel" } as const;
  for (const [name, phase] of Object.entries(phases)) {
    canvas.addEventListener(name as keyof typeof phases, (event) => {
      if (event.pointerType !== "touch") return;
      give({ kind: `touch_${phase}`, id: event.pointerId, ...place(event) });
      // The browser would follow a tap with a click of the mouse.
      event.preventDefault();
    });
  }
}
