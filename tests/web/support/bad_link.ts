import { existsSync } from "node:fs";

import { hostIp, newFolder, run, type Scope, start, until } from "./machines";

/** Splices wirefilter into the guest's cable. It delays and loses frames of every kind, both ways. */
export async function spoilLink(
  scope: Scope,
  roundTripMs: number,
  lossPercent: number,
): Promise<void> {
  const ip = (words: string): string => run(["ip", ...words.split(" ")]);
  ip("link add wire type bridge");
  for (const tap of ["near", "far"]) ip(`tuntap add ${tap} mode tap`);
  for (const port of ["guest0", "far"]) ip(`link set ${port} master wire`);
  for (const device of ["wire", "near", "far"]) ip(`link set ${device} up`);
  ip("address flush dev guest0");
  // The bridge must not answer for an address that is behind the filter.
  ip("link set wire arp off");
  ip("address add 10.77.0.2/24 dev near");
  ip(`route add default via ${hostIp}`);
  ip("-n host neighbour flush all");

  scope.after(() => {
    for (const device of ["wire", "near", "far"]) ip(`link delete ${device}`);
    ip("address add 10.77.0.2/24 dev guest0");
    ip(`route add default via ${hostIp}`);
    ip("-n host neighbour flush all");
  });

  const hub = `${newFolder()}/hub`;
  start(scope, ["vde_switch", "--hub", "--tap", "near", "--sock", hub]);
  await until("the hub", () => existsSync(`${hub}/ctl`));
  const faults = ["-d", String(roundTripMs / 2), "-l", String(lossPercent)];
  start(scope, ["wirefilter", "-v", `${hub}:tap://far`, ...faults]);
}
