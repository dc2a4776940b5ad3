import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

import { hostIp, type Scope } from "./machines";

/** Passes everything on to the host's server, but a WebSocket's request late. Returns its link. */
export async function startSlowProxy(scope: Scope, milliseconds: number): Promise<string> {
  const proxy = createServer((browser) => {
    browser.on("error", () => undefined);
    browser.once("data", (request) => {
      browser.pause().unshift(request);
      const passOn = (): void =>
        void pipeline(browser, connect(19800, hostIp), browser, () => undefined);
      setTimeout(passOn, request.includes("Upgrade: websocket") ? milliseconds : 0);
    });
  });
  await once(proxy.listen(8081, "10.77.0.2"), "listening");
  scope.after(() => proxy.close());
  return "http://10.77.0.2:8081/";
}
