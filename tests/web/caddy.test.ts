// A public server behind the Caddyfile that Compose runs. For an IP address, Caddy is its own authority.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openChromium, Tab } from "./support/chromium";
import {
  bin,
  hostIp,
  newFolder,
  onHost,
  run,
  type Scope,
  start,
  startServer,
  top,
  until,
} from "./support/machines";

const cli = [...onHost, `${bin}/pacman-cli`];

async function startCaddy(scope: Scope): Promise<void> {
  const command = [
    `${top}/build/proxies/usr/bin/caddy`,
    "run",
    "--config",
    `${top}/docker/Caddyfile`,
  ];
  const { lines } = start(scope, [...onHost, ...command], { PACMAN_DOMAIN: hostIp });
  await until("a certificate", () => lines.some((line) => line.includes("certificate obtained")));
}

async function visit(scope: Scope, name: string, address: string): Promise<Tab> {
  run(["ip", "route", "replace", hostIp, "dev", "guest0", "src", address]);
  const tab = await Tab.open(await openChromium(scope), `https://${hostIp}/#room=main`);
  await tab.giveName(name);
  await tab.reach("screen", "lobby");
  return tab;
}

test("over HTTPS a ban hits one visitor, and a backup taken in play restores", async (scope) => {
  run(["ip", "address", "add", "10.77.0.3/24", "dev", "guest0"]);
  const [data, backup, restored] = [newFolder(), newFolder(), newFolder()];
  const admin = (folder: string, ...words: string[]): string =>
    run([...cli, "admin", "--data-dir", folder, "--json", ...words]);
  const flags = ["--web-proxies", "127.0.0.1", "--mode", "race", "--maze", "arcade"];
  const server = await startServer(scope, [...flags, "--data-dir", data]);
  await startCaddy(scope);

  const bea = await visit(scope, "Bea", "10.77.0.3");
  const ada = await visit(scope, "Ada", "10.77.0.2");
  await ada.reach("way", "channel");
  admin(data, "ban", "Bea");
  await bea.reach("screen", "failure");
  await ada.pick("Ready");
  await ada.steer("Left");
  await until("some points", () => (ada.latest("score") ?? 0) >= 70);
  await ada.steer("Up");
  await until("a recorded second", () => (ada.latest("tick") ?? 0) > 600);
  admin(data, "backup", backup);

  await server.stop("SIGKILL");
  await ada.reach("reconnecting", true);
  admin(restored, "restore", backup);
  await startServer(scope, [...flags, "--data-dir", restored]);
  await ada.reach("reconnecting", false);
  await ada.steer("Right");
  assert.ok((ada.latest("score") ?? 0) >= 70);
  const { bans } = JSON.parse(admin(restored, "list")) as { bans: string[] };
  assert.deepEqual(bans, ["10.77.0.3"]);
});
