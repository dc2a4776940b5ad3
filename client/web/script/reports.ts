// What the script tells the program, as JSON. client/web/reports.cpp reads it.

export interface Start {
  address: string;
  hasServer: boolean;
  udpPort: number;
  byTouch: boolean;
  trace: boolean;
  language: string;
  systemLanguages: string;
  wantsLessMotion: boolean;
}

/** Across and down. A place is in the canvas's own pixels. */
export type Pair = [number, number];

export type TouchType = "touchstart" | "touchmove" | "touchend" | "touchcancel";

export type Report =
  | {
      type: "keydown";
      code: string;
      text: string;
      repeat: boolean;
      shift: boolean;
      control: boolean;
      alt: boolean;
    }
  | { type: "keyup"; code: string }
  | { type: "field"; text: string }
  | { type: "focused" | "pressed"; id: string }
  | { type: "stepped"; id: string; by: number }
  | { type: "zoomed"; factor: number }
  | { type: "entered" | "back" | "focus" | "blur" | "turned" }
  | { type: "mousemove" | "mousedown" | "mouseup"; at: Pair; button: number }
  | { type: "wheel"; notches: Pair }
  | { type: TouchType; finger: number; at: Pair }
  | { type: "pad"; pad: number; stick: Pair; hat: Pair; buttons: boolean[] }
  | { type: "unplugged"; pad: number }
  | { type: "fullscreen"; on: boolean }
  | { type: "unsaved"; key: string; full: boolean }
  | { type: "file"; name: string; bytes: number[] };

export interface Reporter {
  /** For the next frame. */
  queue(report: Report): void;
  /** Before the event's handler returns, while the browser still counts it as the player's act. */
  send(report: Report): void;
}
