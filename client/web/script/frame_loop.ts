// Decides when the program runs: for each frame, for each press, and enough in a hidden tab to
// answer its server.

import { canvas } from "./elements";
import { pollPads } from "./input";
import type { Memory } from "./memory";
import { fail } from "./messages";
import type { Program } from "./program";
import type { Report, Reporter } from "./reports";

// In milliseconds. A hidden tab gets no frames and a timer a second, but all of its datagrams.
const longestPause = 50;

export class FrameLoop implements Reporter {
  private reports: Report[] = [];
  private stepped = 0;
  private stopped = false;
  private isRunning = false;
  /** In milliseconds. Kept only while figures are being printed. */
  private frameTimes: number[] | undefined;

  constructor(
    private readonly program: Program,
    private readonly memory: Memory,
  ) {
    requestAnimationFrame(this.frame);
    setInterval(() => this.keepUp(), 2 * longestPause);
    addEventListener("pagehide", () => {
      this.run(() => program.suspend());
      this.stopped = true;
    });
    // A page that the browser has kept comes back to a seat, a game and a store that have moved on.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  queue(report: Report): void {
    this.reports.push(report);
  }

  send(report: Report): void {
    this.queue(report);
    this.run(() => this.step());
  }

  keepUp(): void {
    if (performance.now() - this.stepped > longestPause) this.run(() => this.step());
  }

  printFiguresEachSecond(): void {
    setInterval(() => {
      const times = (this.frameTimes ?? []).map((time) => Math.round(time * 10) / 10);
      this.frameTimes = [];
      console.log(JSON.stringify({ frame_ms: times }));
      this.run(() => this.program.print_figures());
    }, 1000);
  }

  private readonly frame = (): void => {
    const began = performance.now();
    this.run(() => {
      pollPads(this);
      this.step();
      this.draw();
      requestAnimationFrame(this.frame);
    });
    this.frameTimes?.push(performance.now() - began);
  };

  private step(): void {
    this.stepped = performance.now();
    const reports = JSON.stringify(this.reports.splice(0), wellFormed);
    this.program.step(this.memory.hand(reports), devicePixelRatio);
  }

  // The canvas has a pixel for each of the screen's, so that it is sharp.
  private draw(): void {
    const bounds = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(bounds.width * devicePixelRatio));
    const height = Math.max(1, Math.round(bounds.height * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.program.draw(width, height);
  }

  // After a fault, the program's memory cannot be trusted.
  private run(work: () => void): void {
    // What the program does to the page may itself be reported, and then waits for the next frame.
    if (this.stopped || this.isRunning) return;
    this.isRunning = true;
    try {
      work();
    } catch (error) {
      this.stopped = true;
      fail(error);
    }
    this.isRunning = false;
  }
}

// A field's limit can cut an emoji in half, and JSON has a spelling for the half that UTF-8 lacks.
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
}
