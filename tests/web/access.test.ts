// The page as a screen reader, a keyboard, another language and a home screen meet it.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { openChromium, Phone, phone, smallDesktop, Tab } from "./support/chromium";
import {
  bin,
  link,
  run,
  start,
  newFolder,
  pageFolder,
  type Scope,
  startServer,
  until,
} from "./support/machines";
import { startStaticHost } from "./support/static_host";

/** Somebody who knows the page only by its roles and names. Each new screen is audited. */
class Reader extends Tab {
  byKeyboard = false;
  readonly audited = new Set<string>();

  async use(role: "button" | "switch" | "textbox", name: string): Promise<void> {
    const control = this.page.getByRole(role, { name: RegExp(`^${name}(:|$)`) }).first();
    await control.waitFor({ state: "attached" });
    await this.audit();
    if (this.byKeyboard) {
      await until(`Tab to reach ${name}`, async () => {
        if (await control.evaluate((element) => element === document.activeElement)) return true;
        await this.page.keyboard.press("Tab");
        return false;
      });
      if (role !== "textbox") await this.press("Enter");
    } else {
      await control.focus();
      // As a screen reader does it.
      if (role !== "textbox") await control.dispatchEvent("click");
    }
  }

  async choose(...names: string[]): Promise<void> {
    for (const name of names) await this.use("button", name);
  }

  async write(name: string, text: string): Promise<void> {
    await this.use("textbox", name);
    await this.type(text);
    await this.press("Enter");
  }

  async hear(role: "heading" | "listitem" | "log", words: RegExp): Promise<void> {
    await this.page
      .getByRole(role)
      .filter({ hasText: words })
      .first()
      .waitFor({ state: "attached" });
    await this.audit();
  }

  async audit(): Promise<void> {
    const screen = this.latest("screen") ?? "";
    if (this.audited.has(screen)) return;
    if (this.audited.size === 0) await this.page.evaluate(axe.source);
    this.audited.add(screen);
    const { violations } = await this.page.evaluate<axe.AxeResults>("axe.run()");
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${screen}: ${id} ${nodes[0]?.html ?? ""}`),
      [],
    );
  }

  async peek(...names: string[]): Promise<void> {
    const before = this.latest("screen");
    await this.choose(...names);
    await until("another screen", () => this.latest("screen") !== before);
    await this.audit();
    while (this.latest("screen") !== before) {
      const present = this.latest("screen");
      await this.press("Escape");
      await until("the screen below", () => this.latest("screen") !== present);
    }
  }
}

async function spendAnEvening(scope: Scope, byKeyboard: boolean): Promise<Reader> {
  await startServer(scope);
  const ada = await Reader.open(await openChromium(scope), link);
  ada.byKeyboard = byKeyboard;
  await ada.write("Name", "Ada");
  await ada.choose(
    "More",
    "New room",
    "Mode",
    "Mode",
    "More options",
    "Rounds",
    "Rounds",
    "Rounds",
    "Rounds",
    "Rounds",
    "Back",
    "Create",
  );
  await ada.hear("listitem", /Ada.*owner/);
  await ada.choose("Chat");
  await ada.write("Say", "Good evening");
  await ada.hear("log", /Ada: Good evening/);
  await ada.use("switch", "Show chat");
  await ada.page
    .getByRole("switch", { name: "Show chat", checked: false })
    .waitFor({ state: "attached" });
  await ada.choose("Back", "Start");
  await ada.hear("log", /Ready!/);
  await until("the round to end", async () => {
    if (ada.latest("focus") === "Skip the round") await ada.press("Enter");
    return ada.latest("screen") === "results";
  });
  await ada.hear("heading", /wins?!/);
  await ada.hear("listitem", /Ada/);
  if (!byKeyboard) {
    for (const names of [
      ["Watch the replay", "More"],
      ["Change game"],
      ["People", "Ada"],
      ["Chat", "Quick phrase"],
      ["More", "Other rooms"],
      ["More", "Invite friends"],
    ])
      await ada.peek(...names);
  }
  await ada.choose("More", "Close the room", "Close it");
  await ada.reach("screen", "standings");
  await ada.audit();
  return ada;
}

test("an evening is played by roles and names, and no screen breaks a rule of access", async (scope) => {
  const ada = await spendAnEvening(scope, false);
  await ada.press("Escape");
  await ada.reach("screen", "title");
  for (const names of [
    ["Play", "Options", "More options", "Maze file"],
    ["Play", "Your mazes", "Draw a new one", "Draw", "Done", "Edit"],
    ["Daily"],
    ["Replays"],
    ["High scores"],
    ["How to play"],
    ["Settings", "Easier to play"],
    ["Settings", "Keys"],
    ["Settings", "Gamepads"],
  ])
    await ada.peek(...names);
  await ada.choose("Play", "Practice", "Start", "Targets");
  await ada.press("Escape");
  await ada.choose("Leave", "Back");
  console.log([...ada.audited].sort().join(" "));
});

test("and so is one by keyboard alone", async (scope) => {
  await spendAnEvening(scope, true);
});

test("nor does a screen of a password, a rival, a broadcast or a failure", async (scope) => {
  const data = ["--data-dir", newFolder()];
  await startServer(scope, [...data, "--password", "pie", "--mode", "race"]);
  start(scope, [`${bin}/pacman-cli`, "join", link, "--password", "pie", "--name", "Ben"]);
  const ada = await Reader.open(await openChromium(scope), `${link}&watch`);
  await ada.write("Password", "pie");
  await ada.reach("screen", "game");
  await ada.press("Escape");
  await ada.peek("People", "Ben");
  await ada.choose("More", "Broadcast view");
  await ada.reach("screen", "broadcast");
  await ada.audit();
  run([`${bin}/pacman-cli`, "admin", ...data, "kick", "Player"]);
  await ada.reach("screen", "failure");
  await ada.audit();
});

test("it speaks the browser's language, or the address's, or the one that is chosen", async (scope) => {
  const address = await startStaticHost(scope);
  const context = await openChromium(scope, { ...smallDesktop, locale: "de-AT" });
  const tab = await Reader.open(context, `${address}#room=main`);
  assert.match(await tab.sentence(), /Spielserver|Server/);
  assert.doesNotMatch(await tab.sentence(), /alone/);
  await tab.giveName("Ada");
  await tab.choose("Einstellungen", "Sprache");
  await tab.page.waitForSelector("html[lang=ru]");
  await tab.page.goto(`${address}?lang=ar`);
  await tab.page.waitForSelector("html[lang=ar][dir=rtl]");
  await tab.page.goto(address);
  await tab.page.waitForSelector("html[lang=ru]");
});

test("from a trusted address it opens with no network, and takes a new release", async (scope) => {
  let folder: string | undefined = pageFolder;
  // A browser trusts this as it does HTTPS.
  const address = await startStaticHost(scope, "127.0.0.1", () => folder);
  const context = await openChromium(scope, { ...smallDesktop, locale: "fr" });
  const tab = await Tab.open(context, address);
  await tab.giveName("Ada");
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const devTools = await context.newCDPSession(tab.page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  folder = undefined;
  await tab.reload();
  await tab.reach("screen", "title");
  await tab.page.waitForSelector("html[lang=fr]");
  await tab.enter("Play", "play");
  await tab.enter("Solo", "game");

  folder = newFolder();
  cpSync(pageFolder, folder, { recursive: true });
  const old = readFileSync(`${folder}/build.txt`, "utf8").trim();
  for (const name of ["index.html", "worker.js"])
    writeFileSync(
      `${folder}/${name}`,
      readFileSync(`${folder}/${name}`, "utf8").replaceAll(old, "newer"),
    );
  const other = await Tab.open(context, address);
  await other.page.waitForSelector("html[data-build=newer]");
  await until("the old release to go", async () =>
    (await other.page.evaluate(() => caches.keys())).every((name) => name.endsWith("newer")),
  );
  await other.page.close();
  await tab.steer("Right");
});

test("a phone shares a link by its sheet, stays awake in a room, and pauses when it is turned", async (scope) => {
  const context = await openChromium(scope, phone());
  await context.addInitScript(() => {
    Object.assign(navigator, {
      share: ({ text }: ShareData) => Promise.resolve(console.log(`shared ${text ?? ""}`)),
      wakeLock: { request: () => Promise.resolve(console.log("awake")) },
    });
  });
  const tab = await Phone.open(context, await startStaticHost(scope));
  await tab.giveName("Ada");
  await tab.enter("Play", "play");
  await tab.enter("Solo", "game");
  await until("some dots", () => (tab.latest("score") ?? 0) > 0);
  assert.ok(tab.printed.includes("awake"));
  await tab.page.setViewportSize({ width: 560, height: 500 });
  await tab.reach("screen", "pause");
  await tab.enter("End the game", "question");
  await tab.enter("End it", "lobby");
  await tab.page.getByRole("button", { name: "Copy as a link" }).dispatchEvent("click");
  await until("the sheet", () => tab.printed.some((line) => /^shared http.*#replay=/.test(line)));
});

test("the browser's zoom makes the text larger", async (scope) => {
  const tab = await Tab.open(
    await openChromium(scope, { viewport: { width: 400, height: 400 } }),
    await startStaticHost(scope),
  );
  await tab.giveName("Ada");
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Emulation.setDeviceMetricsOverride", {
    width: 200,
    height: 200,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await until("the setting", async () =>
    ((await tab.stored())["settings.json"] ?? "").includes('"text_size": 200'),
  );
});
