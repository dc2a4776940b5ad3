// Playing alone, and what travels between two browsers as a link.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openChromium, Phone, phone, Tab } from "./support/chromium";
import {
  bin,
  frontDoor,
  run,
  start,
  startDisplay,
  startServer,
  until,
  type Scope,
} from "./support/machines";
import { startStaticHost } from "./support/static_host";

/** Picks that row, and returns what it copied. */
async function copy(tab: Tab, label: string): Promise<string> {
  await tab.page.evaluate(() => {
    addEventListener("copy", (event) => {
      console.log(`copied ${(event.target as HTMLTextAreaElement).value}`);
    });
  });
  await tab.pick(label);
  const link = (): string | undefined =>
    /http\S+#(replay|maze)=\S+/.exec(
      tab.printed.filter((line) => line.startsWith("copied")).join("\n"),
    )?.[0];
  await until("a link", () => link() !== undefined);
  return link() ?? "";
}

async function playBriefly(tab: Tab, points: number): Promise<number> {
  await tab.reach("screen", "game");
  await until("some points", async () => {
    for (const arrow of ["Up", "Right", "Down", "Left"] as const) await tab.steer(arrow);
    return (tab.latest("score") ?? 0) >= points;
  });
  await tab.press("Escape");
  await tab.reach("screen", "pause");
  await tab.enter("End the game", "question");
  await tab.enter("End it", "lobby");
  return Math.max(...tab.lines.map(({ score }) => score ?? 0));
}

async function assertWindowOpens(scope: Scope, link: string, screen: string): Promise<void> {
  const window = start(scope, [`${bin}/pacman-client`, link, "--trace", "--mute"], {
    DISPLAY: await startDisplay(scope),
  });
  await until(screen, () => window.lines.some((line) => line.includes(`"screen":"${screen}"`)));
  await window.stop();
}

test("with no server, a daily run is sent, watched, raced and sent back", async (scope) => {
  const ada = await Tab.open(await openChromium(scope), `${await startStaticHost(scope)}#daily`);
  await ada.reach("screen", "daily");
  await ada.pick("Play");
  await ada.giveName("Ada");
  const score = await playBriefly(ada, 30);
  const link = await copy(ada, "Copy your result");
  assert.match(run([`${bin}/pacman-cli`, "verify", link, "--json"]), RegExp(`"score":${score}\\b`));
  await assertWindowOpens(scope, link, "replay");

  const bea = await Tab.open(await openChromium(scope), link);
  await bea.reach("screen", "replay");
  assert.equal(await bea.page.isVisible("#message"), false);
  await bea.page.keyboard.press("p");
  await bea.reach("screen", "replay_menu");
  const saving = bea.page.waitForEvent("download");
  await bea.pick("Save as a file");
  assert.match(
    run([`${bin}/pacman-cli`, "verify", await (await saving).path(), "--json"]),
    RegExp(`"score":${score}\\b`),
  );
  await bea.pick("Race it");
  await bea.giveName("Bea");
  await playBriefly(bea, score + 10);

  const answer = await Tab.open(ada.page.context(), await copy(bea, "Copy your result"));
  await answer.reach("screen", "replay");
});

test("a maze drawn by finger on an upright phone is sent and played", async (scope) => {
  const ada = await Phone.open(await openChromium(scope, phone()), await startStaticHost(scope));
  await ada.giveName("Ada");
  await ada.enter("Play", "play");
  await ada.goTo("Your mazes");
  await ada.press("Enter");
  await ada.reach("screen", "mazes");
  await ada.enter("Draw a new one", "new_maze");
  await ada.enter("Draw", "editor");
  const kept = async (): Promise<string> => (await ada.stored())["mazes/my maze.txt"] ?? "";
  await until("the empty maze", async () => (await kept()) !== "");
  const empty = await kept();
  await ada.drag([70, 110], "Right", 40);
  await until("a wall", async () => (await kept()) !== empty);
  await ada.press("Escape");
  await ada.reach("screen", "maze");
  const link = await copy(ada, "Copy as a link");
  assert.match(run([`${bin}/pacman-cli`, "maze", link]), /playable maze of 19 x 21/);
  await assertWindowOpens(scope, link, "maze");

  const bea = await Tab.open(await openChromium(scope), link);
  await bea.reach("screen", "maze");
  await bea.pick("Keep this maze");
  await until(
    "the same maze",
    async () => (await bea.stored())["mazes/my maze.txt"] === (await kept()),
  );
  await bea.pick("Play");
  await bea.giveName("Bea");
  await bea.reach("maze", "my maze");
});

test("on a server, a lone game outlasts a reload and its score can be opened by a link", async (scope) => {
  await startServer(scope);
  const ada = await Tab.open(await openChromium(scope), frontDoor);
  await ada.reach("screen", "rooms");
  await ada.pick("Play alone");
  await ada.giveName("Ada");
  await ada.enter("Solo", "game");
  await until("some dots", () => (ada.latest("score") ?? 0) >= 50);
  await ada.reload();
  await ada.reach("screen", "title");
  await ada.pick("Continue");
  await playBriefly(ada, 70);
  await until("the score", () => run([`${bin}/pacman-cli`, "scores", frontDoor]).includes("Ada"));
  const { id } =
    /"id":(?<id>\d+)/.exec(run([`${bin}/pacman-cli`, "scores", frontDoor, "--json"]))?.groups ?? {};
  const bea = await Tab.open(await openChromium(scope), `${frontDoor}#score=${id ?? ""}`);
  await bea.reach("screen", "replay");
});
