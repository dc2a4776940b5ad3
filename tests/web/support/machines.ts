// The host's machine and the guest's, as tests/web/run lays them out.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { homedir } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

export const top = process.env.TEST_TOP ?? "";
export const bin = process.env.TEST_BIN ?? "";
export const pageFolder = `${top}/build/web`;
export const hostIp = "10.77.0.1";
export const frontDoor = `http://${hostIp}:19800/`;
export const link = `${frontDoor}#room=main`;
export const onHost = ["ip", "netns", "exec", "host"];

/** Whatever ends with a test. */
export interface Scope {
  after(cleanUp: () => unknown): void;
}

export function newFolder(): string {
  return mkdtempSync(`${homedir()}/folder-`);
}

/** The patience is for a busy machine, and no test waits it out. */
export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
    await sleep(25);
  }
}

export function run([program = "", ...args]: string[], env: NodeJS.ProcessEnv = {}): string {
  return execFileSync(program, args, { encoding: "utf8", env: { ...process.env, ...env } });
}

export interface Started {
  lines: string[];
  exited: Promise<unknown>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export function start(scope: Scope, command: string[], env: NodeJS.ProcessEnv = {}): Started {
  const [program = "", ...args] = command;
  const child = spawn(program, args, { env: { ...process.env, HOME: newFolder(), ...env } });
  const exited = once(child, "exit");
  const lines: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => lines.push(line));
  }
  const stop = async (signal?: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await exited;
  };
  scope.after(() => stop());
  return { lines, exited, stop };
}

export async function startServer(
  scope: Scope,
  flags: string[] = [],
  root = pageFolder,
): Promise<Started> {
  const web = ["--web-port", "19800", "--web-root", root];
  const server = start(scope, [...onHost, `${bin}/pacman-server`, ...web, ...flags]);
  await until("the server", () => server.lines.some((line) => line.includes("web on")));
  return server;
}

/** Returns its name, for DISPLAY. */
export async function startDisplay(scope: Scope): Promise<string> {
  const { lines } = start(scope, ["Xvfb", "-displayfd", "1", "-screen", "0", "640x560x24"]);
  const number = (): string | undefined => lines.find((line) => /^\d+$/.test(line));
  await until("a display", () => number() !== undefined);
  return `:${number() ?? ""}`;
}

/** Returns what lifts the block. */
export function blockUdp(scope: Scope): () => void {
  const nft = (rules: string): void => void run([...onHost, "nft", rules]);
  const chain = "type filter hook input priority 0; iifname host0 meta l4proto udp drop;";
  nft(`table inet block { chain in { ${chain} }; }`);
  const lift = (): void => nft("flush ruleset");
  scope.after(lift);
  return lift;
}
