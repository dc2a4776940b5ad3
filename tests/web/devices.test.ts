// Links, networks and devices that are not as they should be, or only unusual.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openChromium, Tab } from "./support/chromium";
import { frontDoor, link, startServer, until } from "./support/machines";
import { startSlowProxy } from "./support/slow_proxy";
import { startStaticHost } from "./support/static_host";

test("a link leads to its room however a chat program dressed it, and a cut key is named", async (scope) => {
  await startServer(scope);
  const context = await openChromium(scope);
  const first = await Tab.open(context, `${frontDoor}#room=den`);
  await first.giveName("Ada");
  await first.reach("room", "den");
  const key = /key=(\w+)/.exec(first.latest("link") ?? "")?.[1] ?? "";
  assert.equal(key.length, 32);

  const whole = `room=den&key=${key}`;
  const endings = [`#${whole}>`, `#${whole}"`, `#${whole}]`, `#${whole}。`, "#room=den>"];
  for (const ending of [...endings, `#${encodeURIComponent(whole)}`, `%23${whole}`]) {
    const tab = await Tab.open(context, frontDoor + ending);
    await tab.reach("room", "den");
    await tab.page.close();
  }

  const cut = await Tab.open(context, `${frontDoor}#${whole.slice(0, -5)}`);
  assert.match(await cut.sentence(), /key is cut short/);
  await cut.page.evaluate((hash) => (location.hash = hash), whole);
  await cut.reach("room", "den");
});

test("a WebSocket that takes six seconds to open is waited for", async (scope) => {
  await startServer(scope);
  const tab = await Tab.open(
    await openChromium(scope),
    `${await startSlowProxy(scope, 6000)}#room=main`,
  );
  await tab.giveName("Ada");
  await tab.reach("screen", "lobby");
});

test("while WebGL is lost, a lone game pauses and a reload is offered", async (scope) => {
  const tab = await Tab.open(await openChromium(scope), await startStaticHost(scope));
  await tab.giveName("Ada");
  await tab.reach("screen", "title");
  await tab.enter("Play", "play");
  await tab.enter("Solo", "game");
  const switcher = await tab.page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context"),
  );
  await switcher.evaluate((extension) => extension?.loseContext());
  assert.match(await tab.sentence(), /stopped drawing/);
  assert.ok(await tab.page.isVisible("#reload"));
  await tab.reach("screen", "pause");
  await switcher.evaluate((extension) => extension?.restoreContext());
  await tab.page.waitForSelector("#message", { state: "hidden" });
});

test("an input method's text shows as it is composed, and its keys are its own", async (scope) => {
  await startServer(scope);
  const tab = await Tab.open(await openChromium(scope), link);
  await tab.reach("screen", "name");
  await tab.page.waitForSelector("input:focus");
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const takeKey = (key: string, code: string): Promise<unknown> =>
    devTools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code,
      windowsVirtualKeyCode: 229,
    });

  // In a Mac's order.
  await takeKey("k", "KeyK");
  await devTools.send("Input.imeSetComposition", {
    text: "か",
    selectionStart: 1,
    selectionEnd: 1,
  });
  assert.equal(
    await tab.page.$eval("input:focus", (field) => getComputedStyle(field).opacity),
    "1",
  );
  await devTools.send("Input.insertText", { text: "か" });
  await takeKey("Enter", "Enter");
  await tab.type("!");
  await tab.press("Enter");
  await tab.reach("screen", "lobby");
  assert.deepEqual(tab.names(), ["か!"]);
});

test("sound ignores an iPhone's silent switch, and starts afresh if its clock stops", async (scope) => {
  const context = await openChromium(scope);
  await context.addInitScript(() => {
    Object.assign(navigator, { audioSession: { type: "auto" } });
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        console.log("new sound");
        addEventListener("call", () => Object.defineProperty(this, "currentTime", { value: 1 }));
      }
    };
  });
  const tab = await Tab.open(context, await startStaticHost(scope));
  await tab.giveName("Ada");
  assert.equal(await tab.page.evaluate("navigator.audioSession.type"), "playback");
  const made = (): number => tab.printed.filter((line) => line === "new sound").length;
  await sleep(1500);
  await tab.press("Down");
  await tab.nextFrame();
  assert.equal(made(), 1);

  await tab.page.evaluate(() => dispatchEvent(new Event("call")));
  await until("a new context", () => tab.press("Down").then(() => made() === 2));
});

test("an unknown pad's cross steers from axes 6 and 7", async (scope) => {
  const tab = await Tab.open(await openChromium(scope), await startStaticHost(scope));
  await tab.giveName("Ada");
  await tab.reach("screen", "title");
  await tab.enter("Play", "play");
  await tab.enter("Solo", "game");
  const hold = async (cross: number[]): Promise<void> => {
    await tab.page.evaluate(
      (axes) => {
        const buttons = Array.from({ length: 11 }, () => ({ pressed: false }));
        Object.assign(navigator, { getGamepads: () => [{ index: 0, mapping: "", axes, buttons }] });
      },
      [0, 0, -1, 0, 0, -1, ...cross],
    );
    await tab.nextFrame();
  };
  await hold([0, 0]);
  await hold([1, 0]);
  await tab.reach("turn", "right");
  await hold([0, -1]);
  await tab.reach("turn", "up");
});
