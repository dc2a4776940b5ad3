// Reports the keyboard, the mouse, fingers, pads and files to the program.

import { isDrawnAt } from "./controls";
import { canvas, chooser, game } from "./elements";
import type { Pair, Reporter, TouchType } from "./reports";
import { closeKeyboard, isKeyboardOpen, listenForText } from "./text_entry";

// Enough for the program to see that a file is over its limit.
const mostFileBytes = (4 << 20) + 1;
// By WheelEvent.deltaMode: pixels, lines and pages.
const wheelUnitsPerNotch = [100, 3, 1];
// The `keyCode` of a key that an input method has taken.
const inputMethodCode = 229;

function placeOf({ clientX, clientY }: MouseEvent | Touch): Pair {
  const scale = canvas.width / canvas.clientWidth;
  return [clientX * scale, clientY * scale];
}

// A field has all keys but those that leave it, and a button outside a menu those that press it.
function isForElement({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement && target.type !== "range")
    return !["ArrowUp", "ArrowDown", "Enter", "Escape"].includes(key);
  return (
    target instanceof HTMLButtonElement && !target.closest(".menu") && [" ", "Enter"].includes(key)
  );
}

function listenForKeys(reporter: Reporter): void {
  addEventListener("keydown", (event) => {
    // On a Mac only the code tells of a composition's first key, and of the Enter that ends it.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const isTaken = event.keyCode === inputMethodCode;
    const composing = event.isComposing || isTaken || event.key === "Dead";
    if (isKeyboardOpen() || composing || isForElement(event)) return;
    // AltGr passes for both of these on Windows, and Option types on a Mac.
    const chord = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isBrowsers = chord
      ? !event.key.startsWith("Arrow")
      : event.altKey && event.key !== "Enter";
    if (isBrowsers || event.key === "Tab" || /^F\d+$/.test(event.key)) return;
    event.preventDefault();
    reporter.send({
      type: "keydown",
      code: event.code,
      text: Array.from(event.key).length === 1 ? event.key : "",
      repeat: event.repeat,
      shift: event.shiftKey,
      control: chord,
      alt: event.altKey,
    });
  });
  addEventListener("keyup", ({ code }) => reporter.queue({ type: "keyup", code }));
}

function listenForMouse(reporter: Reporter): void {
  addEventListener("mousemove", (event) => {
    reporter.queue({ type: "mousemove", at: placeOf(event), button: event.button });
  });
  game.addEventListener("mousedown", (event) => {
    if (!isDrawnAt(event)) return;
    // The focus follows the program's.
    event.preventDefault();
    window.focus();
    reporter.send({ type: "mousedown", at: placeOf(event), button: event.button });
  });
  addEventListener("mouseup", (event) => {
    reporter.queue({ type: "mouseup", at: placeOf(event), button: event.button });
  });
  game.addEventListener("contextmenu", (event) => isDrawnAt(event) && event.preventDefault());
  const scroll = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const units = wheelUnitsPerNotch[event.deltaMode] ?? 1;
    reporter.queue({ type: "wheel", notches: [-event.deltaX / units, -event.deltaY / units] });
  };
  game.addEventListener("wheel", scroll, { passive: false });
}

function listenForFingers(reporter: Reporter): void {
  const types: TouchType[] = ["touchstart", "touchmove", "touchend", "touchcancel"];
  for (const type of types) {
    const follow = (event: TouchEvent): void => {
      // Two fingers may zoom a menu. Else no scrolling, selecting, or clicks made up for old pages.
      const pinches = event.touches.length > 1 && !document.body.classList.contains("steering");
      if (pinches) {
        for (const touch of Array.from(event.touches))
          reporter.queue({ type: "touchcancel", finger: touch.identifier, at: placeOf(touch) });
        return;
      }
      const mayBecomePinch = type === "touchstart" && !document.body.classList.contains("steering");
      if (event.cancelable && !mayBecomePinch) event.preventDefault();
      if (type === "touchstart") closeKeyboard();
      for (const touch of Array.from(event.changedTouches)) {
        reporter.send({ type, finger: touch.identifier, at: placeOf(touch) });
      }
    };
    game.addEventListener(type, follow, { passive: false });
  }
}

// Zooming changes the ratio and keeps the window's pixels. A move to another monitor changes both.
function listenForZoom(reporter: Reporter): void {
  let before = { ratio: devicePixelRatio, pixels: innerWidth * devicePixelRatio };
  addEventListener("resize", () => {
    const now = { ratio: devicePixelRatio, pixels: innerWidth * devicePixelRatio };
    if (now.ratio !== before.ratio && Math.abs(now.pixels / before.pixels - 1) < 0.02)
      reporter.queue({ type: "zoomed", factor: now.ratio / before.ratio });
    before = now;
  });
  matchMedia("(orientation: portrait)").addEventListener("change", () => {
    if (matchMedia("(pointer: coarse)").matches) reporter.queue({ type: "turned" });
  });
}

function listenForWindow(reporter: Reporter): void {
  const tellFocus = (): void => {
    reporter.send({ type: document.hasFocus() && !document.hidden ? "focus" : "blur" });
  };
  // Deferred, as the program may itself move the focus, and must not be entered twice.
  for (const type of ["focus", "blur"]) addEventListener(type, () => queueMicrotask(tellFocus));
  document.addEventListener("visibilitychange", tellFocus);
  document.addEventListener("fullscreenchange", () => {
    reporter.queue({ type: "fullscreen", on: document.fullscreenElement !== null });
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    reporter.queue({ type: "unplugged", pad: gamepad.index });
  });
}

async function reportChosenFile(reporter: Reporter): Promise<void> {
  const file = chooser.files?.[0];
  if (!file) return;
  const bytes = Array.from(new Uint8Array(await file.slice(0, mostFileBytes).arrayBuffer()));
  reporter.queue({ type: "file", name: file.name, bytes });
  chooser.value = "";
}

export function listen(reporter: Reporter): void {
  listenForKeys(reporter);
  listenForText(reporter);
  listenForMouse(reporter);
  listenForFingers(reporter);
  listenForWindow(reporter);
  listenForZoom(reporter);
  chooser.addEventListener("change", () => void reportChosenFile(reporter));
}

// A browser may keep pads from a page that came by plain HTTP, or that is in another's frame.
function pads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

export function pollPads(reporter: Reporter): void {
  for (const pad of pads()) {
    if (!pad) continue;
    reporter.queue({
      type: "pad",
      pad: pad.index,
      stick: [pad.axes[0] ?? 0, pad.axes[1] ?? 0],
      // Where Linux puts the cross of a pad that the browser does not know.
      hat: pad.mapping === "standard" ? [0, 0] : [pad.axes[6] ?? 0, pad.axes[7] ?? 0],
      buttons: pad.buttons.map((button) => button.pressed),
    });
  }
}
