// Records the README's animation, into the file that is named: the page shows a match among bots.
// Its clock moves only between pictures, so a slow machine makes the same animation.

import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { openChromium, Tab } from "./support/chromium";
import { bin, newFolder, run } from "./support/machines";
import { startStaticHost } from "./support/static_host";

const seconds = 6;
const framesPerSecond = 20;
const viewport = { width: 560, height: 440 };
const replayControlsHeight = 26;

test("the animation", async (scope) => {
  const folder = newFolder();
  const match = ["--mode", "royale", "--seed", "3", "--bot", "search", "--ticks", "1500"];
  run([`${bin}/pacman-cli`, "sim", ...match, "--record", `${folder}/match.pacreplay`]);

  const context = await openChromium(scope, { viewport });
  await context.addInitScript(
    (replay) => {
      localStorage.setItem("pacman/1/replays/1", replay);
      let now = 0;
      performance.now = () => now;
      addEventListener("pass", (event) => (now += (event as CustomEvent<number>).detail));
      window.requestAnimationFrame = (draw) => {
        addEventListener("pass", () => draw(now), { once: true });
        return 0;
      };
    },
    readFileSync(`${folder}/match.pacreplay`, "latin1"),
  );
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
  await tab.press("Enter");
  await tab.reach("screen", "replay");
  await tab.press("Right");
  for (let frame = 0; frame < seconds * framesPerSecond; ++frame) {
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
