// The tab's history: its address, the Back button, and what the program keeps for this tab alone.
// That outlasts a reload there, even in a browser that forbids storage.

import type { Store } from "./store";

interface Entry {
  /** It lies on top of the page's own entry, so that Back has somewhere to go within the page. */
  isSpare: boolean;
  values: Map<string, Uint8Array>;
}

const currentEntry = (): Entry | null => history.state as Entry | null;

export class Tab implements Store {
  private readonly values = currentEntry()?.values ?? new Map<string, Uint8Array>();
  private address = location.href;
  private catchesBack = false;

  constructor(onBack: () => void) {
    this.save();
    addEventListener("popstate", () => {
      const entry = currentEntry();
      // Another link to the same server differs only after the #, and would load nothing.
      if (!entry) this.address = location.href;
      this.save();
      if (!entry) return location.reload();
      if (entry.isSpare) return;
      if (!this.catchesBack) return history.back();
      // Chromium's Back skips an entry that was made with no press, so the old one is used again.
      history.forward();
      onBack();
    });
  }

  read(key: string): Uint8Array | undefined {
    return this.values.get(key);
  }

  write(key: string, value: Uint8Array | undefined): void {
    if (value) this.values.set(key, value);
    else this.values.delete(key);
    this.save();
  }

  keys(): string[] {
    return Array.from(this.values.keys());
  }

  setFragment(hash: string): void {
    this.address = location.pathname + location.search + hash;
    this.save();
  }

  catchBack(catches: boolean): void {
    if (catches && !this.catchesBack && !currentEntry()?.isSpare) {
      history.pushState({ isSpare: true, values: this.values } satisfies Entry, "");
    }
    this.catchesBack = catches;
  }

  private save(): void {
    const entry: Entry = { isSpare: currentEntry()?.isSpare ?? false, values: this.values };
    history.replaceState(entry, "", this.address);
  }
}
