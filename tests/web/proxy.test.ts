import assert from "node:assert/strict";
import { test } from "node:test";

import { openChromium, Tab } from "./support/chromium";
import { blockUdp, startServer } from "./support/machines";
import { startNginx } from "./support/nginx";

test("it plays through nginx, with TLS, under a sub-path and with no UDP", async (scope) => {
  blockUdp(scope);
  await startServer(scope, ["--web-proxies", "127.0.0.1"]);
  const link = await startNginx(scope);
  const tab = await Tab.open(await openChromium(scope), link);
  await tab.giveName("Ada");
  await tab.reach("screen", "lobby");
  await tab.pick("Ready");
  await tab.steer("Right");
  await tab.steer("Left");
  assert.notEqual(tab.latest("way"), "channel");
  assert.ok(tab.page.url().startsWith(link));
});
