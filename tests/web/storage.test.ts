// What the page keeps in Chromium, whatever happens to its tab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openChromium, smallDesktop, Tab } from "./support/chromium";
import { link, type Scope, startServer, top, until } from "./support/machines";
import { startStaticHost } from "./support/static_host";

const secondRelease = JSON.parse(
  readFileSync(`${top}/tests/data/v1.1/browser-storage.json`, "utf8"),
) as Record<string, string>;

async function openTitle(scope: Scope): Promise<Tab> {
  const tab = await Tab.open(await openChromium(scope), await startStaticHost(scope));
  await tab.giveName("Ada");
  await tab.reach("screen", "title");
  return tab;
}

async function openBeside(tab: Tab): Promise<Tab> {
  const other = await Tab.open(tab.page.context(), tab.page.url());
  await other.reach("screen", "title");
  return other;
}

/** Returns a tick that has been saved, in which some dots are eaten. */
async function playSolo(tab: Tab): Promise<number> {
  await tab.enter("Play", "play");
  await tab.enter("Solo", "game");
  await until("some dots", () => (tab.latest("score") ?? 0) >= 50);
  const tick = tab.latest("tick") ?? 0;
  await until("two seconds", () => (tab.latest("tick") ?? 0) > tick + 120);
  return tick;
}

async function assertContinues(tab: Tab, tick: number): Promise<void> {
  await tab.reach("screen", "title");
  const before = tab.lines.length;
  await tab.enter("Continue", "game");
  const first = (): number | undefined => tab.lines.slice(before).find((line) => line.tick)?.tick;
  await until("the game", () => first() !== undefined);
  assert.ok((first() ?? 0) >= tick, `It went on from ${first() ?? 0}, and not from ${tick}.`);
  assert.ok((tab.latest("score") ?? 0) >= 50);
}

async function scoresOf(tab: Tab): Promise<{ score: number; replay: string }[]> {
  return JSON.parse((await tab.stored())["scores.json"] ?? "[]") as [];
}

function hasWarned(tab: Tab, words: string): Promise<void> {
  return until(words, () => tab.printed.some((line) => line.includes(words)));
}

test("on a static host it plays alone, and a reload keeps the game, its score and its replay", async (scope) => {
  const tab = await openTitle(scope);
  assert.equal(await tab.page.isVisible("#message"), false);
  const tick = await playSolo(tab);
  await tab.reload();
  await assertContinues(tab, tick);

  await tab.press("Escape");
  await tab.reach("screen", "pause");
  await tab.enter("Leave", "title");
  await assertContinues(tab, tick);

  await tab.reload();
  await tab.reach("screen", "title");
  const [only, ...others] = await scoresOf(tab);
  assert.ok(only && only.score >= 50);
  assert.deepEqual(others, []);
  const keys = Object.keys(await tab.stored());
  assert.deepEqual(
    keys.filter((key) => key.startsWith("replays/")),
    [only.replay],
  );
  await tab.enter("Replays", "replays");
  await tab.press("Enter");
  await tab.reach("screen", "replay");
});

test("a killed tab's game goes on, and two tabs never play the same one", async (scope) => {
  const killed = await openTitle(scope);
  const second = await openBeside(killed);
  const tick = await playSolo(killed);
  const devTools = await killed.page.context().newCDPSession(killed.page);
  // It never answers.
  devTools.send("Page.crash").catch(() => undefined);
  await killed.page.waitForEvent("crash");

  await second.reload();
  await assertContinues(second, tick);
  const third = await openBeside(second);
  await assertContinues(third, tick);
  await second.reach("screen", "title");

  // A new game leaves alone the one that the other tab is playing.
  await second.enter("Play", "play");
  await second.enter("Solo", "game");
  await third.reload();
  await assertContinues(third, tick);
  assert.equal(second.latest("screen"), "game");
});

test("Back is Escape, and a page from the back/forward cache offers Continue", async (scope) => {
  const context = await openChromium(scope, smallDesktop, [], ["--disable-back-forward-cache"]);
  await context.addInitScript(() =>
    addEventListener("pageshow", ({ persisted }) => persisted && (window.name = "was cached")),
  );
  const address = await startStaticHost(scope);
  const tab = await Tab.open(context, `${address}icon.svg`);
  await tab.page.goto(`${address}?trace`);
  await tab.giveName("Ada");
  await tab.reach("screen", "title");
  const tick = await playSolo(tab);
  const goBack = (): Promise<void> => tab.page.evaluate(() => history.back());
  for (const screen of ["pause", "game", "pause"]) {
    await goBack();
    await tab.reach("screen", screen);
    await tab.page.waitForFunction(() => (history.state as { isSpare: boolean }).isSpare);
  }

  await tab.page.goto(`${address}icon.svg`);
  await goBack();
  await tab.reach("screen", "title");
  assert.equal(await tab.page.evaluate(() => window.name), "was cached");
  await assertContinues(tab, tick);

  await tab.press("Escape");
  await tab.reach("screen", "pause");
  await tab.enter("Leave", "title");
  await goBack();
  await until("the page before", () => tab.page.url().includes("icon.svg"));
});

test("what the second release stored is moved whole", async (scope) => {
  const address = await startStaticHost(scope);
  const context = await openChromium(scope);
  const tab = await Tab.open(context, `${address}icon.svg`);
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), secondRelease);
  await tab.page.goto(`${address}?trace`);
  await tab.reach("screen", "title");

  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  const stored = await tab.stored();
  const replay = "replays/1798680820868";
  for (const key of [replay, "settings.json"])
    assert.equal(stored[key], secondRelease[`pacman/1/${key}`]);
  const scores = (await scoresOf(tab)).map((score) => [score.score, score.replay]);
  assert.deepEqual(scores, [[160, replay]]);
  await tab.reload();
  await tab.reach("screen", "title");
  await tab.enter("Replays", "replays");
  await tab.press("Enter");
  await tab.reach("screen", "replay");
});

async function isColourBlind(tab: Tab): Promise<boolean> {
  return (await tab.stored())["settings.json"]?.includes('"colour_blind": true') ?? false;
}

test("settings that two tabs change both stand, even with a reload at once", async (scope) => {
  const one = await openTitle(scope);
  const other = await openBeside(one);
  for (const tab of [one, other]) await tab.enter("Settings", "settings");
  await one.pick("Colour-blind");
  // Nobody changes tabs within a frame, but a test on a busy machine can.
  await until("the first change", () => isColourBlind(other));
  await other.pick("Less flashing");
  await other.pick("Show chat");
  await other.reload();
  await other.reach("screen", "title");
  const settings = JSON.parse((await other.stored())["settings.json"] ?? "") as object;
  assert.deepEqual(settings, {
    ...settings,
    name: "Ada",
    colour_blind: true,
    reduced_flashing: true,
    chat: false,
  });
});

test("a full storage gives up old replays, and then says that it is full", async (scope) => {
  const tab = await openTitle(scope);
  const replays = Object.fromEntries([1, 2, 3].map((n) => [`pacman/1/replays/${n}`, "old"]));
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), replays);
  // Once full, it refuses every value until the oldest replay is deleted.
  await tab.page.addInitScript(() => {
    const put = Reflect.get(IDBObjectStore.prototype, "put");
    IDBObjectStore.prototype.put = function (value, key) {
      if (window.name === "full") throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
    const remove = Reflect.get(IDBObjectStore.prototype, "delete");
    IDBObjectStore.prototype.delete = function (key) {
      if (key === "replays/1") window.name = "";
      return remove.call(this, key);
    };
  });
  await tab.reload();
  await tab.reach("screen", "title");
  await tab.enter("Settings", "settings");
  const fill = (): Promise<string> => tab.page.evaluate(() => (window.name = "full"));

  await fill();
  await tab.pick("Colour-blind");
  await hasWarned(tab, "oldest replays were deleted");
  await until("the settings", () => isColourBlind(tab));
  assert.deepEqual(Object.keys(await tab.stored()), ["replays/2", "replays/3", "settings.json"]);

  await fill();
  await tab.pick("Less flashing");
  await hasWarned(tab, "Nothing can be saved");
});

test("damaged settings are left alone", async (scope) => {
  const context = await openChromium(scope);
  await context.addInitScript(() => localStorage.setItem("pacman/1/settings.json", "[[["));
  const tab = await Tab.open(context, await startStaticHost(scope));
  await tab.giveName("Ada");
  await hasWarned(tab, "could not be saved");
  assert.equal((await tab.stored())["settings.json"], "[[[");
});

test("where storage is forbidden, a player is told so, and is one person as long as the tab lives", async (scope) => {
  await startServer(scope, ["--lives", "7"]);
  const context = await openChromium(scope);
  await context.addInitScript(() => {
    const forbid = (): never => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: forbid });
    }
  });
  const tab = await Tab.open(context, link);
  await tab.giveName("Ada");
  await hasWarned(tab, "full or turned off");
  await tab.reach("screen", "lobby");
  await tab.enter("Ready", "game");
  await tab.steer("Right");
  await tab.reload();
  await tab.steer("Left");
  assert.deepEqual(tab.names(), ["Ada"]);
});
