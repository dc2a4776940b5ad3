// The page in real Chromium, over plain HTTP, from an address that is not localhost.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { openChromium, Phone, phone, smallDesktop, Tab } from "./support/chromium";
import {
  bin,
  blockUdp,
  link,
  newFolder,
  pageFolder,
  run,
  type Scope,
  startServer,
  top,
  until,
} from "./support/machines";
import { playAgainstTheWindow } from "./support/match";
import { compressedPageBytes } from "./support/page_size";
import { startStaticHost } from "./support/static_host";

// Enough lives that no game ends before its test.
const longGame = ["--lives", "7"];

async function startPlaying(scope: Scope): Promise<Tab> {
  const tab = await Tab.open(await openChromium(scope), link);
  await tab.giveName("Ada");
  await tab.reach("screen", "lobby");
  await tab.enter("Ready", "game");
  return tab;
}

test("the page is at most 1 MB compressed", () => {
  assert.ok(compressedPageBytes() <= 1_000_000);
});

test("a guest opens the link, types a name, and plays against the window", async (scope) => {
  const context = await openChromium(scope);
  const asked = new Set<string>();
  context.on("request", (request) => asked.add(new URL(request.url()).origin));
  await playAgainstTheWindow(scope, () => Tab.open(context, link));
  assert.equal(await context.pages()[0]?.evaluate(() => isSecureContext), false);
  assert.deepEqual([...asked], [new URL(link).origin]);
});

test("so does a phone, by touch, and nothing scrolls or zooms", async (scope) => {
  const context = await openChromium(scope, phone());
  await playAgainstTheWindow(scope, () => Phone.open(context, link));
  const view = await context.pages()[0]?.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1]);
});

test("play moves to the WebSocket and back as UDP comes and goes", async (scope) => {
  await startServer(scope, longGame);
  const tab = await startPlaying(scope);
  await tab.reach("way", "channel");
  const lift = blockUdp(scope);
  await tab.reach("way", "websocket");
  await tab.steer("Right");
  assert.equal(tab.latest("way"), "websocket");
  lift();
  await tab.reach("way", "channel");
  await tab.steer("Left");
});

test("a reload or a sleep gets the seat back, and a second tab is a second player, whose successor is the same", async (scope) => {
  const data = ["--data-dir", newFolder()];
  await startServer(scope, [...longGame, ...data]);
  const tab = await startPlaying(scope);
  await tab.steer("Right");
  const seat = tab.latest("seat");

  await tab.reload();
  await tab.steer("Left");
  assert.equal(tab.latest("seat"), seat);

  // Nothing runs in the page until the server has missed it, and holds its seat.
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Debugger.enable");
  await devTools.send("Debugger.pause");
  const list = [`${bin}/pacman-cli`, "admin", ...data, "list", "--json"];
  await until("the seat to be held", () => run(list).includes('"away":true'));
  await devTools.send("Debugger.disable");
  await tab.steer("Right");
  assert.equal(tab.latest("seat"), seat);

  const copy = await Tab.open(tab.page.context(), tab.page.url());
  await copy.steer("Left");
  assert.notEqual(copy.latest("seat"), seat);
  await tab.steer("Right");
  assert.equal(tab.latest("seat"), seat);

  await copy.page.close();
  const successor = await Tab.open(tab.page.context(), link);
  await successor.steer("Right");
  assert.equal(successor.latest("seat"), copy.latest("seat"));
  assert.deepEqual(successor.names(), copy.names());
});

test("an owner copies the link, and plays on a maze file", async (scope) => {
  await startServer(scope);
  const tab = await Tab.open(await openChromium(scope), link);
  // Early, since Playwright takes a moment to begin listening.
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.giveName("Ada");
  await tab.reach("screen", "lobby");
  await tab.enter("More", "more");
  await tab.enter("New room", "new_room");
  await tab.enter("Create", "lobby");

  await tab.pick("Copy the link");
  await tab.enter("Chat", "chat");
  await tab.page.keyboard.press("Control+V");
  await tab.press("Enter");
  await tab.reach("chat", `Ada: ${tab.latest("link") ?? ""}`);
  await tab.press("Escape");
  await tab.reach("screen", "lobby");

  await tab.enter("Change game", "change_game");
  await tab.enter("More options", "options");
  await tab.enter("Maze file", "file");
  await tab.pick("Choose a file");
  const buffer = readFileSync(`${top}/common/mazes/orchard.txt`);
  await (await chooser).setFiles({ name: "garden.txt", mimeType: "text/plain", buffer });
  await tab.reach("screen", "options");
  await tab.press("Escape");
  await tab.reach("screen", "change_game");
  await tab.enter("Done", "lobby");
  await tab.reach("maze", "garden");
  await tab.enter("Start", "game");
});

test("no server, no WebGL and an old page each get a plain sentence", async (scope) => {
  const staticLink = await startStaticHost(scope);
  const invited = await Tab.open(await openChromium(scope), `${staticLink}#room=main`);
  assert.match(await invited.sentence(), /No game server answers/);

  const newer = newFolder();
  cpSync(pageFolder, newer, { recursive: true });
  writeFileSync(`${newer}/build.txt`, "newer");
  await startServer(scope, [], newer);
  await invited.page.goto(link);
  assert.match(await invited.sentence(), /older than its server/);
  await invited.page.close();

  const plain = await Tab.open(
    await openChromium(scope, smallDesktop, ["--disable-3d-apis"]),
    link,
  );
  assert.match(await plain.sentence(), /needs WebGL/);
});
