// Records the README's animation, into the file that is named: a page watches bots play royale.

import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openChromium, Tab } from "./support/chromium";
import { bin, hostIp, link, newFolder, run, start, startServer } from "./support/machines";

const seconds = 7;
const framesPerSecond = 20;

test("the animation", async (scope) => {
  await startServer(scope, ["--mode", "royale", "--seed", "3", "--maze", "crossroads"]);
  const context = await openChromium(scope, { viewport: { width: 520, height: 360 } });
  const tab = await Tab.open(context, `${link}#watch`);
  await tab.giveName("Watcher");
  await tab.reach("screen", "lobby");
  for (const name of ["Ada", "Ben", "Cleo"]) {
    start(scope, [`${bin}/pacman-cli`, "join", hostIp, "--name", name, "--bot", "greedy"]);
  }
  await tab.reach("phase", "playing");
  await sleep(1500);

  const folder = newFolder();
  const frames: { file: string; time: number }[] = [];
  const devTools = await context.newCDPSession(tab.page);
  devTools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    const file = `${folder}/${frames.length}.png`;
    writeFileSync(file, Buffer.from(data, "base64"));
    frames.push({ file, time: metadata.timestamp ?? 0 });
    devTools.send("Page.screencastFrameAck", { sessionId }).catch(() => undefined);
  });
  await devTools.send("Page.startScreencast", { format: "png" });
  await sleep(1000 * seconds);
  await devTools.send("Page.stopScreencast");

  // Each frame lasts as long as it really did.
  const list = frames.map(({ file, time }, index) => {
    const duration = Math.max(0, (frames[index + 1]?.time ?? time) - time);
    return `file ${file}\nduration ${duration.toFixed(4)}\n`;
  });
  writeFileSync(`${folder}/list`, list.join(""));
  const palette = "split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none";
  const input = ["-f", "concat", "-safe", "0", "-i", `${folder}/list`];
  const filter = ["-vf", `fps=${framesPerSecond},${palette}`];
  run(["ffmpeg", "-y", "-loglevel", "error", ...input, ...filter, process.argv[2] ?? ""]);
  scope.diagnostic(`${frames.length} frames were caught.`);
});
