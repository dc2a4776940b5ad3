// Every browser on an iPhone is WebKit. Debian builds it with no WebRTC.

import { test } from "node:test";

import { traced } from "./support/chromium";
import { link } from "./support/machines";
import { playAgainstTheWindow } from "./support/match";
import { openWebKit } from "./support/windows";

test("a guest in WebKit plays against the window", async (scope) => {
  await playAgainstTheWindow(scope, () => openWebKit(scope, traced(link)), { webRtc: false });
});
