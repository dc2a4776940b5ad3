import type { TestContext } from "node:test";

import { assertSameHashes, type Player } from "./player";
import { openDesktop } from "./windows";

/** The desktop's window hosts, and a guest comes in by its link and plays a match against it. */
export async function playAgainstTheWindow(
  test: TestContext,
  openGuest: () => Promise<Player>,
  { webRtc } = { webRtc: true },
): Promise<Player> {
  const host = await openDesktop(test, [
    "--host",
    "--name",
    "Host",
    "--mode",
    "royale",
    "--rounds",
    "1",
    "--bots",
    "0",
  ]);
  await host.reach("screen", "lobby");
  const guest = await openGuest();
  await guest.giveName("Guest");
  await guest.reach("screen", "lobby");
  if (webRtc) await guest.reach("way", "channel");

  await host.pick("Start");
  await guest.reach("screen", "game");
  for (const arrow of ["Up", "Down"] as const) await guest.steer(arrow);
  await guest.reach("screen", "results");
  await host.reach("screen", "results");
  test.diagnostic(`${await assertSameHashes(host, guest)} ticks had the same hash at both.`);
  return guest;
}
