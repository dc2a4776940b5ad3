// Measures the figures in docs/performance.md. Arguments choose among: load, frames, channel, websocket
// and nginx.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import type { BrowserContext, BrowserContextOptions } from "playwright-core";

import { spoilLink } from "./support/bad_link";
import { openChromium, phone, Tab, throttle, traced } from "./support/chromium";
import {
  bin,
  blockUdp,
  hostIp,
  link,
  onHost,
  type Scope,
  start,
  startServer,
  until,
} from "./support/machines";
import { startNginx } from "./support/nginx";
import { compressedPageBytes } from "./support/page_size";
import type { Arrow } from "./support/player";

const arrows: Arrow[] = ["Up", "Left", "Down", "Right"];
// Nobody is out for long in versus, and a target this high keeps one match going.
const endlessGame = ["--mode", "versus", "--target", "30000"];
// MODE=race or MODE=knockout measures that in place of versus, among 99 other players.
const crowdMode = process.env.MODE;

function report(figures: Record<string, unknown>): void {
  console.log(JSON.stringify(figures));
}

function quantile(values: number[], share: number): number | undefined {
  return values.sort((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

// Filling triangles is a graphics card's work. Done by the processor, it would starve the page.
async function openUnpainted(
  scope: Scope,
  options?: BrowserContextOptions,
): Promise<BrowserContext> {
  const context = await openChromium(scope, options);
  await context.addInitScript(() => (WebGLRenderingContext.prototype.drawArrays = () => undefined));
  return context;
}

async function enterGame(scope: Scope, tab: Tab): Promise<void> {
  await tab.giveName("Ada");
  await tab.reach("screen", "lobby");
  const load = ["join", hostIp, "--clients", "99", "--bot", "greedy"];
  if (crowdMode) start(scope, [...onHost, `${bin}/pacman-cli`, ...load]);
  await until("the crowd", () => !crowdMode || tab.names().length === 100);
  await tab.pick("Ready");
  await tab.reach("phase", "playing");
}

// From the start of navigation, with an empty cache, for a guest whose name is typed at once.
async function measureLoad(scope: Scope): Promise<void> {
  await startServer(scope);
  const context = await openUnpainted(scope);
  const tab = new Tab(await context.newPage());
  await throttle(tab.page, 10_000_000 / 8, 40);
  const began = Date.now();
  await tab.page.goto(traced(link), { waitUntil: "commit" });
  await tab.reach("screen", "name");
  const name_ms = Date.now() - began;
  await tab.giveName("A");
  await tab.reach("screen", "lobby");
  const lobby_ms = Date.now() - began;
  report({ name_ms, lobby_ms, gzip_bytes: compressedPageBytes() });
}

async function startGame(scope: Scope, flags: string[] = []): Promise<void> {
  await startServer(scope, [...(crowdMode ? ["--mode", crowdMode] : endlessGame), ...flags]);
}

async function measureFrames(scope: Scope): Promise<void> {
  await startGame(scope);
  const tab = await Tab.open(await openUnpainted(scope, phone(390, 844, 3)), link);
  await enterGame(scope, tab);
  // The time that the page's thread really ran, whatever else the machine was doing.
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const from = tab.lines.length;
  await sleep(10_000);
  const { metrics } = await devTools.send("Performance.getMetrics");
  const scriptMs = 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
  const times = tab.lines.slice(from).flatMap((line) => line.frame_ms ?? []);
  const [median, p99] = [0.5, 0.99].map((share) => quantile(times, share));
  report({
    frames: times.length,
    median_ms: median,
    p99_ms: p99,
    processor_ms: scriptMs / times.length,
  });
}

async function measureTurns(scope: Scope, way: string): Promise<void> {
  const seconds = way === "channel" ? 100 : 45;
  await spoilLink(scope, 150, 5);
  if (way !== "channel") blockUdp(scope);
  await startGame(scope, ["--web-proxies", "127.0.0.1"]);
  const address = way === "nginx" ? `${await startNginx(scope)}#room=main` : link;
  const tab = await Tab.open(await openUnpainted(scope), address);
  await enterGame(scope, tab);
  if (way === "channel") await tab.reach("way", "channel");

  let presses = 0;
  for (const end = Date.now() + 1000 * seconds; Date.now() < end;) {
    await tab.press(arrows[presses++ % arrows.length] ?? "Up");
    await sleep(40 + ((presses * 37) % 50));
  }
  const printed = tab.lines.length;
  await until(
    "the last answers",
    () => tab.lines.slice(printed).filter((line) => line.rtt_ms).length >= 3,
  );
  report({
    way,
    turns_sent: tab.latest("turns_sent"),
    turns_on_time: tab.latest("turns_on_time"),
    frames_a_second: quantile(
      tab.lines.flatMap((line) => line.frame_ms?.length ?? []),
      0.5,
    ),
    rtt_ms: tab.latest("rtt_ms"),
    reconnections: tab.latest("reconnections"),
    falls_to_websocket: tab.lines.filter((line) => line.way === "websocket").length,
  });
}

const all = ["load", "frames", "channel", "websocket", "nginx"];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  test(name, (scope) => {
    if (name === "load") return measureLoad(scope);
    return name === "frames" ? measureFrames(scope) : measureTurns(scope, name);
  });
}
