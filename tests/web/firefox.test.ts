import { test } from "node:test";

import { traced } from "./support/chromium";
import { link } from "./support/machines";
import { playAgainstTheWindow } from "./support/match";
import { openFirefox } from "./support/windows";

test("a guest in Firefox plays against the window", async (scope) => {
  await playAgainstTheWindow(scope, () => openFirefox(scope, traced(link)));
});
