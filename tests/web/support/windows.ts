// Players at real windows, each on a virtual display of its own.

import { writeFileSync } from "node:fs";

import { bin, newFolder, onHost, run, type Scope, start, startDisplay, until } from "./machines";
import { type Key, Player } from "./player";

class WindowPlayer extends Player {
  constructor(
    printed: string[],
    private readonly display: string,
  ) {
    super(printed);
  }

  press(key: Key): Promise<void> {
    return Promise.resolve(this.xdotool("key", key === "Enter" ? "Return" : key));
  }

  type(text: string): Promise<void> {
    return Promise.resolve(this.xdotool("type", text));
  }

  // With no window manager, the keys go to the window under the pointer.
  async open(x: number, y: number): Promise<this> {
    this.xdotool("mousemove", String(x), String(y));
    await until("the window", () => this.latest("screen") !== undefined);
    this.xdotool("search", "--onlyvisible", "--name", "Pac-Man", "windowfocus");
    return this;
  }

  private xdotool(...args: string[]): void {
    run(["xdotool", ...args], { DISPLAY: this.display });
  }
}

/** pacman-client, on the host's machine. */
export async function openDesktop(scope: Scope, flags: string[]): Promise<Player> {
  const DISPLAY = await startDisplay(scope);
  const command = [...onHost, `${bin}/pacman-client`, "--trace", "--size", "200x240", ...flags];
  return new WindowPlayer(start(scope, command, { DISPLAY }).lines, DISPLAY).open(1, 1);
}

export async function openFirefox(scope: Scope, url: string): Promise<Player> {
  const DISPLAY = await startDisplay(scope);
  const profile = newFolder();
  const preferences = {
    "devtools.console.stdout.content": true,
    "browser.shell.checkDefaultBrowser": false,
    "browser.preonboarding.enabled": false,
    "termsofuse.bypassNotification": true,
    "datareporting.policy.dataSubmissionEnabled": false,
    "webgl.force-enabled": true,
  };
  const settings = Object.entries(preferences).map(
    ([name, on]) => `user_pref("${name}", ${String(on)});`,
  );
  writeFileSync(`${profile}/user.js`, settings.join("\n"));
  const command = ["firefox-esr", "--profile", profile, "--width", "400", "--height", "400", url];
  const { lines } = start(scope, command, { DISPLAY });
  return new WindowPlayer(lines, DISPLAY).open(5, 300);
}

/** WebKitGTK's own small browser. */
export async function openWebKit(scope: Scope, url: string): Promise<Player> {
  const DISPLAY = await startDisplay(scope);
  const browser = run(["sh", "-c", "ls /usr/lib/*/webkit2gtk-*/MiniBrowser | head -n 1"]).trim();
  const flags = ["--enable-write-console-messages-to-stdout=true", "--geometry=400x400"];
  const { lines } = start(scope, ["stdbuf", "-oL", browser, ...flags, url], { DISPLAY });
  return new WindowPlayer(lines, DISPLAY).open(5, 300);
}
