// Opens a link in Chromium, gives a name, says Ready, and steers until it has scored. It prints the
// page's trace. Other scripts run it, on networks of their own, as `tests/web/run --here guest.ts
// LINK [TICK]`, after `scripts/test-web prepare`. With TICK, it stays until then.

import { test } from "node:test";

import { openChromium, Tab } from "./support/chromium";
import { until } from "./support/machines";

test("a guest comes in by the link, and scores", async (scope) => {
  const tab = await Tab.open(await openChromium(scope), process.argv[2] ?? "");
  scope.after(() =>
    tab.lines.forEach((line) => line.frame_ms ?? console.log(JSON.stringify(line))),
  );
  await tab.giveName("Browser");
  await until("a room", () => ["lobby", "game"].includes(tab.latest("screen") ?? ""));
  if (tab.latest("screen") === "lobby") await tab.pick("Ready");
  await tab.reach("screen", "game");
  await tab.steer("Right");
  await until("a score", () => (tab.latest("score") ?? 0) > 0);
  await until("the last tick", () => (tab.latest("tick") ?? 0) >= Number(process.argv[3] ?? 0));
});
