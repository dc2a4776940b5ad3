// Players in Chromium: at a keyboard, or with a phone in their hands.

import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";

import { run, type Scope, until } from "./machines";
import { type Arrow, type Key, Player } from "./player";

// WebGL is drawn by the processor here, so a small page is a quick one.
export const smallDesktop: BrowserContextOptions = { viewport: { width: 240, height: 240 } };
export function phone(width = 280, height = 560, deviceScaleFactor = 1): BrowserContextOptions {
  return { viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true };
}

export async function openChromium(
  scope: Scope,
  options = smallDesktop,
  args: string[] = [],
  ignoreDefaultArgs: string[] = [],
): Promise<BrowserContext> {
  const executablePath = run(["sh", "-c", "command -v chromium"]).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-quic", ...args],
    ignoreDefaultArgs,
  });
  scope.after(() => browser.close());
  const context = await browser.newContext({ ignoreHTTPSErrors: true, ...options });
  context.setDefaultTimeout(120_000);
  return context;
}

/** The latency is in milliseconds. */
export async function throttle(page: Page, bytesPerSecond: number, latency = 0): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
}

export function traced(link: string): string {
  const url = new URL(link);
  url.search = "trace&figures";
  return url.href;
}

export class Tab extends Player {
  constructor(readonly page: Page) {
    super([]);
    page.on("console", (message) => this.printed.push(message.text()));
    page.on("pageerror", (error) => console.error(error));
  }

  static async open<Kind extends Tab>(
    this: new (page: Page) => Kind,
    context: BrowserContext,
    link: string,
  ): Promise<Kind> {
    const tab = new this(await context.newPage());
    await tab.page.goto(traced(link));
    return tab;
  }

  press(key: Key): Promise<void> {
    return this.page.keyboard.press(key === "Enter" || key === "Escape" ? key : `Arrow${key}`);
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  async reload(): Promise<void> {
    await this.page.reload({ waitUntil: "commit" });
    this.lines.length = 0;
  }

  /** All that is in the page's database, with a character for each byte. */
  stored(): Promise<Record<string, string | undefined>> {
    return this.page.evaluate(async () => {
      const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("pacman"));
      const files = database.transaction("files").objectStore("files");
      const [keys, values] = await Promise.all([
        resultOf(files.getAllKeys() as IDBRequest<string[]>),
        resultOf(files.getAll() as IDBRequest<Uint8Array[]>),
      ]);
      database.close();
      const texts = values.map((bytes) => String.fromCharCode(...bytes));
      return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
    });
  }

  /** What the page says in a bar of its own. */
  async sentence(): Promise<string> {
    await this.page.waitForSelector("#message");
    return this.page.innerText("#sentence");
  }

  async nextFrame(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

const ways = { Up: [0, -1], Left: [-1, 0], Down: [0, 1], Right: [1, 0] } as const;

export class Phone extends Tab {
  private get size(): { width: number; height: number } {
    return this.page.viewportSize() ?? { width: 0, height: 0 };
  }

  // The trace tells no places, so a pointer that hovers finds the row, and then a finger taps it.
  override async pick(label: string): Promise<void> {
    const x = this.size.width / 2;
    let y = 0;
    let wasElsewhere = false;
    await until(`the row ${label}`, async () => {
      wasElsewhere ||= this.latest("focus") !== label;
      y = (y > 0 ? y : this.size.height) - 15;
      await this.page.mouse.move(x, y);
      await this.nextFrame();
      return wasElsewhere && this.latest("focus") === label;
    });
    await this.page.touchscreen.tap(x, y - 5);
  }

  /** With the system's keyboard, which sends text and no keys. */
  async fill(label: string, text: string): Promise<void> {
    await this.pick(label);
    await this.page.waitForSelector("#entry input:focus");
    await this.page.keyboard.insertText(text);
    await this.page.tap("#entry button");
  }

  override async giveName(name: string): Promise<void> {
    await this.reach("screen", "name");
    await this.fill("Name", name);
  }

  swipe(arrow: Arrow, length = 40): Promise<void> {
    return this.drag([this.size.width / 2, this.size.height * 0.7], arrow, length);
  }

  async drag([x, y]: [number, number], arrow: Arrow, length: number): Promise<void> {
    const [across, down] = ways[arrow];
    const devTools = await this.page.context().newCDPSession(this.page);
    const touch = (type: "touchStart" | "touchMove", along: number): Promise<unknown> =>
      devTools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + across * along, y: y + down * along }],
      });
    await touch("touchStart", 0);
    await touch("touchMove", length);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devTools.detach();
  }

  protected override turn(arrow: Arrow): Promise<void> {
    return this.swipe(arrow);
  }
}
