// A public server, as strangers meet it.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { openChromium, Phone, phone, Tab } from "./support/chromium";
import { frontDoor, link, newFolder, pageFolder, startServer, until } from "./support/machines";

test("on a phone, Quick play and a name lead from the bare address into one game", async (scope) => {
  await startServer(scope);
  for (const name of ["Ada", "Bea"]) {
    const visitor = await Phone.open(await openChromium(scope, phone()), frontDoor);
    await visitor.reach("focus", "Quick play");
    await visitor.press("Down");
    await visitor.pick("Quick play");
    await visitor.giveName(name);
    await visitor.reach("screen", "game");
    await visitor.steer("Right");
    assert.equal(visitor.latest("room"), "quick-1");
  }
});

test("a link's preview has the server's name and a picture that can be fetched", async (scope) => {
  await startServer(scope, ["--name", "Ada & Bea"]);
  const page = await (await fetch(frontDoor)).text();
  assert.match(page, /og:title" content="Ada &#38; Bea"/);
  const picture = await fetch(/og:image" content="([^"]+)"/.exec(page)?.[1] ?? "");
  assert.equal(picture.headers.get("content-type"), "image/png");
});

test("an upgrade brings the new page by itself, and the game goes on", async (scope) => {
  const flags = ["--data-dir", newFolder(), "--mode", "race", "--maze", "arcade"];
  const server = await startServer(scope, flags);
  const tab = await Tab.open(await openChromium(scope), link);
  await tab.giveName("Ada");
  await tab.reach("screen", "lobby");
  await tab.pick("Ready");
  await until("some points", () => (tab.latest("score") ?? 0) >= 70);

  const next = newFolder();
  cpSync(pageFolder, next, { recursive: true });
  const old = readFileSync(`${next}/build.txt`, "utf8").trim();
  writeFileSync(`${next}/build.txt`, "newer");
  writeFileSync(
    `${next}/index.html`,
    readFileSync(`${next}/index.html`, "utf8").replaceAll(old, "newer"),
  );
  await server.stop();
  await startServer(scope, flags, next);
  await tab.page.waitForSelector("html[data-build=newer]");
  tab.lines.length = 0;
  await tab.steer("Right");
  assert.ok((tab.latest("score") ?? 0) >= 70);
});
