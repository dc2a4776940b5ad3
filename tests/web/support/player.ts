// Somebody at a window or a page, who knows of it only what its trace prints.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./machines";

export type Arrow = "Up" | "Left" | "Down" | "Right";
export type Key = Arrow | "Enter" | "Escape";

/** Any line of a trace, or of the page's figures. */
export interface Line {
  screen?: string;
  focus?: string;
  reconnecting?: boolean;
  room?: string;
  maze?: string;
  link?: string;
  value?: string;
  mode?: string;
  owner?: boolean;
  people?: { name: string; points?: number }[];
  chat?: string;
  tick?: number;
  phase?: string;
  score?: number;
  seat?: number | null;
  turn?: string | null;
  hash?: string;
  way?: string;
  frame_ms?: number[];
  turns_sent?: number;
  turns_on_time?: number;
  reconnections?: number;
  rtt_ms?: number;
}

// Firefox prints a console's line as a string literal, which is JSON but for its \x escapes.
// WebKit prints it after the place that it came from.
function unquoted(text: string): string {
  const literal = /^console\.log: (".*")$/.exec(text)?.[1];
  return literal
    ? String(JSON.parse(literal.replaceAll("\\x", "\\u00")))
    : text.replace(/^\S*:? ?CONSOLE LOG /, "");
}

export abstract class Player {
  private readonly parsed: Line[] = [];
  private read = 0;

  constructor(readonly printed: string[]) {}

  abstract press(key: Key): Promise<void>;
  abstract type(text: string): Promise<void>;

  get lines(): Line[] {
    for (const text of this.printed.slice(this.read)) {
      const line = unquoted(text);
      if (line.startsWith("{")) this.parsed.push(JSON.parse(line) as Line);
    }
    this.read = this.printed.length;
    return this.parsed;
  }

  latest<Field extends keyof Line>(field: Field): Line[Field] {
    return this.lines.filter((line) => field in line).at(-1)?.[field];
  }

  /** Of the people in the room. */
  names(): string[] {
    return (this.latest("people") ?? []).map(({ name }) => name);
  }

  async reach<Field extends keyof Line>(field: Field, value: Line[Field]): Promise<void> {
    await until(`${field} ${JSON.stringify(value)}`, () => this.latest(field) === value).catch(
      (error: unknown) => {
        console.error(
          this.printed
            .filter((line) => !line.includes("_ms"))
            .slice(-8)
            .join("\n"),
        );
        throw error;
      },
    );
  }

  pick(label: string): Promise<void> {
    return this.pickByKeys(label);
  }

  async enter(label: string, screen: string): Promise<void> {
    await this.pick(label);
    await this.reach("screen", screen);
  }

  async goTo(label: string): Promise<void> {
    const passed: (string | undefined)[] = [];
    while (this.latest("focus") !== label) {
      const before = this.latest("focus");
      assert.ok(passed.push(before) < 30, `There is no ${label} among ${passed.join()}.`);
      await this.press("Down");
      await until("the focus to move", () => this.latest("focus") !== before);
    }
  }

  protected async pickByKeys(label: string): Promise<void> {
    await this.goTo(label);
    await this.press("Enter");
  }

  async giveName(name: string): Promise<void> {
    await this.reach("screen", "name");
    await this.type(name);
    await this.press("Enter");
  }

  /** Returns once the server has taken the turn. */
  async steer(arrow: Arrow): Promise<void> {
    await until(`the turn ${arrow}`, async () => {
      await this.turn(arrow);
      await sleep(200);
      return this.latest("turn") === arrow.toLowerCase();
    });
  }

  protected turn(arrow: Arrow): Promise<void> {
    return this.press(arrow);
  }
}

/**
 * Of the one game that both have played to its end. A busy machine traces few of the ticks before
 * that, but the last state follows from them all.
 */
export async function assertSameHashes(one: Player, other: Player): Promise<number> {
  for (const player of [one, other]) await player.reach("phase", "over");
  await until("the same last state", () => one.latest("hash") === other.latest("hash"));
  const hashes = new Map(one.lines.map(({ tick, hash }) => [tick, hash]));
  const shared = other.lines.filter(({ tick }) => tick !== undefined && hashes.has(tick));
  for (const { tick, hash } of shared) assert.equal(hash, hashes.get(tick));
  return shared.length;
}
