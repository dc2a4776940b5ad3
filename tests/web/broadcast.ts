// Watches five minutes of each mode's broadcast view, each from a fresh profile and with no key
// pressed, and saves a picture every few seconds.

import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openChromium, Tab } from "./support/chromium";
import { bin, frontDoor, hostIp, start, startServer } from "./support/machines";

const folder = process.argv[2] ?? ".";
const seconds = 300;
const games = {
  coop: ["--clients", "6", "--lives", "1"],
  versus: ["--clients", "5", "--target", "5000"],
  royale: ["--clients", "12"],
  race: ["--clients", "24", "--minutes", "2"],
  knockout: ["--clients", "8", "--bots", "0"],
};

test("the broadcast view runs by itself", async (scope) => {
  mkdirSync(folder, { recursive: true });
  await startServer(scope);
  const watch = async ([mode, flags]: [string, string[]]): Promise<void> => {
    const room = ["--room", mode, "--mode", mode, ...flags];
    start(scope, [`${bin}/pacman-cli`, "join", hostIp, "--bot", "easy", ...room]);
    await sleep(2000);
    const browser = await openChromium(scope, { viewport: { width: 640, height: 360 } });
    const tab = await Tab.open(browser, `${frontDoor}#room=${mode}&tv`);
    await tab.reach("screen", "broadcast");
    const began = Date.now();
    for (let gone = 0; gone < seconds; gone = Math.round((Date.now() - began) / 1000)) {
      await tab.page.screenshot({ path: `${folder}/${mode}-${`${gone}`.padStart(3, "0")}.png` });
      await sleep(3000);
    }
    const parts = tab.lines.flatMap(({ focus }) => focus ?? []);
    console.log(mode, parts.filter((part, index) => part !== parts[index - 1]).join(" > "));
  };
  await Promise.all(Object.entries(games).map(watch));
});
