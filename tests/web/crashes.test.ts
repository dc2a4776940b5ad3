// A match among real programs, whose server is killed again and again.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { openChromium, Phone, phone } from "./support/chromium";
import { bin, hostIp, link, newFolder, run, start, startServer, until } from "./support/machines";
import { openDesktop } from "./support/windows";

test("a window, a phone and a spectator play on through ten crashes of their server", async (scope) => {
  const data = newFolder();
  const flags = ["--data-dir", data];
  let server = await startServer(scope, flags);
  const desk = await openDesktop(scope, [hostIp, "--name", "Desk"]);
  const guest = await Phone.open(await openChromium(scope, phone()), link);
  await guest.giveName("Phone");
  const watcher = start(scope, [`${bin}/pacman-cli`, "join", hostIp, "--spectate", "--trace"]);
  for (const player of [desk, guest]) await player.reach("screen", "lobby");
  for (const player of [desk, guest]) await player.pick("Ready");
  for (const player of [desk, guest]) await player.reach("phase", "playing");

  const ticks = (): number[] => [desk, guest].map((player) => player.latest("tick") ?? 0);
  let mostLost = 0;
  for (let crash = 0; crash < 10; ++crash) {
    await server.stop("SIGKILL");
    await desk.reach("reconnecting", true);
    const last = Math.max(...ticks());
    const seen = desk.lines.length;
    server = await startServer(scope, flags);
    const since = (): number[] => desk.lines.slice(seen).flatMap(({ tick }) => tick ?? []);
    await until("play to go on", () => Math.min(...ticks()) > last + 45);
    mostLost = Math.max(mostLost, last - Math.min(...since()));
  }
  scope.diagnostic(`A crash lost at most ${String(mostLost)} ticks.`);
  assert.ok(mostLost <= 120);

  for (const player of [desk, guest]) await player.reach("screen", "results");
  assert.deepEqual(guest.names().sort(), desk.names().sort());
  assert.equal(desk.names().length, 3);
  const hash = desk.latest("hash") ?? "none";
  await until("the same end for all", () => watcher.lines.some((line) => line.includes(hash)));
  await guest.reach("hash", hash);

  await server.stop();
  const files = readdirSync(`${data}/replays`, { recursive: true, encoding: "utf8" });
  const replays = files.filter((name) => name.endsWith(".pacreplay"));
  assert.equal(replays.length, 1);
  run([`${bin}/pacman-cli`, "verify", `${data}/replays/${replays[0] ?? ""}`]);
});
