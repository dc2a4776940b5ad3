// A class of a hundred, with the real programs: a race, a knockout, heats of royale and a final.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openChromium, Phone, phone } from "./support/chromium";
import {
  bin,
  frontDoor,
  hostIp,
  newFolder,
  run,
  start,
  startServer,
  until,
} from "./support/machines";
import type { Player } from "./support/player";
import { openDesktop } from "./support/windows";

async function choose(player: Player, label: string, value: string): Promise<void> {
  await player.goTo(label);
  while (player.latest("value") !== value) {
    const before = player.latest("value");
    await player.press("Right");
    await until("the next value", () => player.latest("value") !== before);
  }
}

test("a window, two phones and 97 programs all play every round but the final", async (scope) => {
  const data = newFolder();
  const server = await startServer(scope, ["--data-dir", data]);
  const desk = await openDesktop(scope, [hostIp, "--name", "Desk"]);
  await desk.reach("screen", "lobby");
  await desk.enter("More", "more");
  await desk.enter("New room", "new_room");
  await desk.enter("Create", "lobby");
  await until("the new room", () => desk.latest("owner") === true);
  const room = decodeURIComponent(/room=([^&]+)/.exec(desk.latest("link") ?? "")?.[1] ?? "");

  const players: Player[] = [desk];
  for (const name of ["Ada", "Bea"]) {
    const browser = await openChromium(scope, phone(240, 400, 1));
    const guest = await Phone.open(browser, `${frontDoor}#room=${encodeURIComponent(room)}`);
    await guest.giveName(name);
    players.push(guest);
  }
  const load = ["--clients", "97", "--bot", "easy", "--games", "4", "--json"];
  const crowd = start(scope, [`${bin}/pacman-cli`, "join", hostIp, "--room", room, ...load]);
  for (const player of players) await until("a hundred", () => player.names().length === 100);

  const play = async (row: string): Promise<number> => {
    await desk.pick(row);
    for (const player of players) await player.reach("screen", "game");
    await sleep(6000);
    const seated = players.filter((player) => player.latest("seat") !== null).length;
    while (desk.latest("screen") === "game") await sleep(250);
    for (const player of players) await player.reach("screen", "results");
    return seated;
  };
  const rounds = [
    { mode: "race", option: "Minutes" },
    { mode: "knockout", option: undefined },
    { mode: "royale", option: "Rounds" },
  ];
  for (const { mode, option } of rounds) {
    await desk.enter("Change game", "change_game");
    await choose(desk, "Mode", mode);
    if (option) {
      await desk.enter("More options", "options");
      await choose(desk, option, "1");
      await desk.enter("Back", "change_game");
    }
    await desk.enter("Done", "lobby");
    await desk.reach("mode", mode);
    assert.equal(await play("Start"), 3, mode);
  }

  // First place is worth 100 and each next one less: 5,050 in a field, and at least 250 in a heat.
  const table = desk.latest("people") ?? [];
  const points = table.reduce((sum, person) => sum + (person.points ?? 0), 0);
  assert.ok(points >= 2 * 5050 + 25 * 250 && points < 2 * 5050 + 25 * 300, String(points));
  for (const player of players) {
    assert.deepEqual(new Set(player.latest("people")), new Set(table));
  }
  await play("Play the final");

  await crowd.exited;
  const totals = JSON.parse(crowd.lines.find((line) => line.startsWith("{")) ?? "") as {
    fewest_played: number;
    connected: number;
  };
  scope.diagnostic(JSON.stringify(totals));
  assert.deepEqual([totals.connected, totals.fewest_played], [97, 3]);

  await server.stop();
  const files = readdirSync(`${data}/replays`, { recursive: true, encoding: "utf8" });
  const replays = files.filter((name) => name.endsWith(".pacreplay"));
  assert.equal(replays.length, 4);
  for (const name of replays)
    scope.diagnostic(run([`${bin}/pacman-cli`, "verify", `${data}/replays/${name}`]));
});
