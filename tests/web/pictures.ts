// Takes a picture of every screen that the page has, at three sizes, into the folder that is named.
// Further arguments choose among the sizes.

import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import type { BrowserContext } from "playwright-core";

import { openChromium, Phone, phone, throttle, traced } from "./support/chromium";
import { bin, hostIp, link, start, startServer, until } from "./support/machines";
import { startStaticHost } from "./support/static_host";

const [folder = "", ...chosen] = process.argv.slice(2);
const password = "waka";
const sizes = {
  "390x844": phone(390, 844, 2),
  "844x390": phone(844, 390, 2),
  "1920x1080": { viewport: { width: 1920, height: 1080 } },
};

// It goes about by keys, which find rows that are out of sight.
class Tourist extends Phone {
  private taken = 0;

  override pick(label: string): Promise<void> {
    return this.pickByKeys(label);
  }

  tapRow(label: string): Promise<void> {
    return super.pick(label);
  }

  override async nextFrame(): Promise<void> {
    await this.page.evaluate(() => dispatchEvent(new Event("draw")));
  }

  async shoot(size: string, byTouch = size !== "1920x1080"): Promise<void> {
    // A touch that does nothing but bring back the rows for fingers.
    if (byTouch) await this.swipe("Left");
    await this.nextFrame();
    const name = `${size}-${String(++this.taken).padStart(2, "0")}-${this.latest("screen") ?? ""}`;
    await this.page.screenshot({ path: `${folder}/${name}.png` });
  }
}

async function tour(tab: Tourist, size: string, join: (room: string) => void): Promise<void> {
  const addRival = async (): Promise<void> => {
    join(tab.latest("room") ?? "");
    await until("the rival", () => tab.latest("people")?.length === 2);
  };
  const enter = async (label: string, screen: string): Promise<void> => {
    await tab.enter(label, screen);
    await tab.shoot(size);
  };
  const visit = async (
    label: string,
    screen: string,
    within?: () => Promise<void>,
  ): Promise<void> => {
    const before = tab.latest("screen");
    await enter(label, screen);
    await within?.();
    await tab.press("Escape");
    await tab.reach("screen", before);
  };

  await tab.reach("screen", "name");
  await tab.shoot(size);
  await tab.type("Ada");
  await tab.press("Enter");
  await tab.reach("screen", "password");
  await tab.shoot(size);
  await tab.type(password);
  await tab.press("Enter");
  await tab.reach("screen", "lobby");
  await visit("Chat", "chat", async () => {
    await tab.press("Up");
    await tab.press("Down");
    await tab.page.keyboard.insertText("Привет 你好 🍒");
    await tab.press("Enter");
    await until("the line", () => tab.latest("chat")?.includes("🍒") ?? false);
    await visit("Quick phrase", "phrases");
  });
  await tab.shoot(size);
  await visit("People", "people", async () => {
    await visit("Ada", "own_person");
    await visit("Add a player here", "add_person");
  });
  await visit("More", "more", async () => {
    await visit("Invite friends", "invite");
    await visit("Other rooms", "rooms");
    await visit("Settings", "settings", async () => {
      await visit("Keys", "keys");
      await visit("Gamepads", "gamepads");
    });
  });

  // A lobby starts by itself soon after anybody in it is ready, as the rival always is.
  await addRival();
  await tab.pick("Ready");
  await tab.reach("phase", "playing");
  await tab.shoot(size);
  await tab.press("Escape");
  await tab.reach("screen", "pause");
  await tab.shoot(size);
  await tab.reach("screen", "results");
  await tab.shoot(size);
  await visit("Watch the replay", "replay");
  await tab.enter("More", "more");
  await enter("New room", "new_room");
  await enter("Create", "lobby");
  await visit("Change game", "change_game", () =>
    visit("More options", "options", () => visit("Maze file", "file")),
  );
  await addRival();
  await visit("People", "people", () => visit("Ben", "person", () => visit("Ban", "question")));
  await enter("More", "more");
  await enter("Close the room", "question");
  await enter("Close it", "standings");
  await tab.press("Escape");
  await tab.reach("screen", "title");
  await tab.shoot(size);
  await visit("Play", "play", () => visit("Options", "solo"));
  await visit("Replays", "replays");
  await visit("High scores", "scores");
  await visit("How to play", "how_to_play");
}

async function shootLoading(context: BrowserContext, size: string): Promise<void> {
  const page = await context.newPage();
  await throttle(page, 200_000);
  await page.goto(link);
  await until("a third of the download", () =>
    page.$eval("progress", (bar) => bar.position > 1 / 3),
  );
  await page.screenshot({ path: `${folder}/${size}-00-loading.png` });
  await page.close();
}

mkdirSync(folder, { recursive: true });
for (const [size, options] of Object.entries(sizes)) {
  if (chosen.length > 0 && !chosen.includes(size)) continue;
  test(size, async (scope) => {
    const game = ["--mode", "royale", "--rounds", "1", "--bots", "0"];
    const server = await startServer(scope, [...game, "--password", password]);
    const context = await openChromium(scope, options);
    // Frames of these sizes are slow without a graphics card, so only the pictured ones are drawn.
    await context.addInitScript(() => {
      window.requestAnimationFrame = (draw) => {
        addEventListener("draw", () => draw(performance.now()), { once: true });
        return 0;
      };
    });
    await shootLoading(context, size);
    const tab = await Tourist.open(context, link);
    const rival = [`${bin}/pacman-cli`, "join", hostIp, "--name", "Ben", "--password", password];
    await tour(tab, size, (room) => start(scope, [...rival, "--room", room]));

    await server.stop();
    await tab.enter("Join", "connecting");
    await sleep(500);
    await tab.shoot(size);
    await tab.reach("screen", "failure");
    await tab.shoot(size);

    await tab.page.goto(traced(`${await startStaticHost(scope)}#room=main`));
    await tab.reach("screen", "name");
    await tab.shoot(size);
    if (size === "1920x1080") return;
    await tab.page.tap("#dismiss");
    await tab.tapRow("Name");
    await tab.page.keyboard.insertText("Ada");
    await tab.shoot(size, false);
  });
}
