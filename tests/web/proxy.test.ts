import assert from "node:assert/strict";
import { test } from "node:test";

import { openChromium, Tab } from "./support/chromium";
import { blockUdp, hostIp, startServer } from "./support/machines";
import { startNginx } from "./support/nginx";

test("it plays through nginx, with TLS, under a sub-path and with no UDP", async (scope) => {
  blockUdp(scope);
  await startServer(scope, ["--web-proxies", "127.0.0.1"]);
  const link = await startNginx(scope);
  const tab = await Tab.open(await openChromium(scope), `${link}#room=main`);
  await tab.giveName("Ada");
  await tab.reach("screen", "lobby");
  await tab.pick("Ready");
  await tab.steer("Right");
  await tab.steer("Left");
  assert.notEqual(tab.latest("way"), "channel");
  assert.ok(tab.page.url().startsWith(link));
});

test("it opens from an address with no last slash, and names a proxy that blocks WebSockets", async (scope) => {
  await startServer(scope, ["--web-proxies", "127.0.0.1"]);
  const pass = "proxy_pass http://127.0.0.1:19800;";
  const upgrade = `proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";`;
  await startNginx(
    scope,
    `location /noslash { ${pass} ${upgrade} }
     location /strip { rewrite ^/strip/?(.*)$ /$1 break; ${pass} ${upgrade} }
     location /noupgrade/ { ${pass} }`,
  );
  const context = await openChromium(scope);
  const blocked = await Tab.open(context, `https://${hostIp}/noupgrade/`);
  await blocked.giveName("Ada");
  assert.match(await blocked.sentence(), /this proxy blocks WebSockets/);
  for (const path of ["strip", "noslash"]) {
    const tab = await Tab.open(context, `https://${hostIp}/${path}#room=den`);
    await tab.reach("room", "den");
  }
});
