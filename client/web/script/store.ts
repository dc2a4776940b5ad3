// Keeps bytes in the browser's storage, a byte to a character. A browser may forbid that storage,
// and then even naming it throws.

// The number is that of the format of all that is kept.
const prefix = "pacman/1/";

export class Store {
  constructor(private readonly open: () => Storage) {}

  read(key: string): Uint8Array | undefined {
    const text = this.attempt((storage) => storage.getItem(prefix + key));
    if (typeof text !== "string") return undefined;
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  }

  write(key: string, value: Uint8Array): boolean {
    const text = Array.from(value, (byte) => String.fromCharCode(byte)).join("");
    const written = this.attempt((storage) => {
      storage.setItem(prefix + key, text);
      return true;
    });
    return written ?? false;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(prefix + key));
  }

  keys(): string[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  private attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(this.open());
    } catch {
      return undefined;
    }
  }
}

export const lastingStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);

/**
 * A duplicated tab starts with a copy of the original's storage, and would take its seat. So each
 * tab has a name, and one whose name another answers to starts afresh.
 */
export async function becomeOwnTab(): Promise<void> {
  // A reload waits only briefly. What never left is a crash, or the copy of a tab that may be busy.
  const timeToAnswer = tabStore.read("left") ? 250 : 3000;
  const ownName = (): string | undefined => tabStore.read("tab")?.join();
  const tabs = new BroadcastChannel("pacman-tabs");
  const isCopy = await new Promise<boolean>((resolve) => {
    if (ownName() === undefined) return resolve(true);
    tabs.onmessage = ({ data }) => data === `here ${ownName()}` && resolve(true);
    tabs.postMessage(`who ${ownName()}`);
    setTimeout(resolve, timeToAnswer, false);
  });
  if (isCopy) {
    for (const key of tabStore.keys()) tabStore.remove(key);
    tabStore.write("tab", crypto.getRandomValues(new Uint8Array(8)));
  }
  tabStore.remove("left");
  addEventListener("pageshow", () => tabStore.remove("left"));
  addEventListener("pagehide", () => tabStore.write("left", new Uint8Array()));
  tabs.onmessage = ({ data }) =>
    data === `who ${ownName()}` && tabs.postMessage(`here ${ownName()}`);
}
