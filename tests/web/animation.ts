// Records the README's animation, into the file that is named: the page shows bots in a royale,
// and then in a race of 24.
// Its clock moves only between pictures, so a slow machine makes the same animation.

import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { openChromium, Tab } from "./support/chromium";
import { bin, newFolder, run } from "./support/machines";
import { startStaticHost } from "./support/static_host";

const secondsOfEach = 4;
const framesPerSecond = 20;
const viewport = { width: 560, height: 440 };
const replayControlsHeight = 26;

test("the animation", async (scope) => {
  const folder = newFolder();
  const replays = [
    ["--mode", "race", "--players", "1", "--bots", "23", "--bot", "greedy"],
    ["--mode", "royale", "--bot", "search"],
  ].map((match) => {
    run([
      `${bin}/pacman-cli`,
      "sim",
      ...match,
      "--seed",
      "3",
      "--ticks",
      "2400",
      "--record",
      `${folder}/match`,
    ]);
    return readFileSync(`${folder}/match`, "latin1");
  });

  const context = await openChromium(scope, { viewport });
  await context.addInitScript((files) => {
    files.forEach((file, index) => localStorage.setItem(`pacman/1/replays/${index}`, file));
    let now = 0;
    performance.now = () => now;
    addEventListener("pass", (event) => (now += (event as CustomEvent<number>).detail));
    window.requestAnimationFrame = (draw) => {
      addEventListener("pass", () => draw(now), { once: true });
      return 0;
    };
  }, replays);
  const tab = await Tab.open(context, await startStaticHost(scope));
  // The picture is taken in the same task as it is drawn, after which the browser discards it.
  const pictureAfter = (milliseconds: number): Promise<string> =>
    tab.page.evaluate((detail) => {
      dispatchEvent(new CustomEvent("pass", { detail }));
      return document.querySelector("canvas")?.toDataURL().split(",")[1] ?? "";
    }, milliseconds);

  await tab.page.waitForSelector("#loading", { state: "hidden" });
  await pictureAfter(0);
  await tab.giveName("Ada");
  await tab.reach("screen", "title");
  await tab.pick("Replays");
  let frame = 0;
  for (const keys of [
    ["Enter", "ArrowRight"],
    ["Escape", "ArrowDown", "Enter", "v", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight"],
  ]) {
    for (const key of keys) await tab.page.keyboard.press(key);
    for (const end = frame + secondsOfEach * framesPerSecond; frame < end; ++frame)
      writeFileSync(`${folder}/${frame}.png`, await pictureAfter(1000 / framesPerSecond), "base64");
  }

  const crop = `crop=iw:ih-${replayControlsHeight}:0:0`;
  const palette = "split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none";
  const input = ["-framerate", String(framesPerSecond), "-i", `${folder}/%d.png`];
  run([
    "ffmpeg",
    "-y",
    "-loglevel",
    "error",
    ...input,
    "-vf",
    `${crop},${palette}`,
    process.argv[2] ?? "",
  ]);
});
