// Keeps bytes in IndexedDB, for every tab. The program cannot wait, so it works on a copy in memory,
// and tabs tell each other what they change.

export interface Store {
  read(key: string): Uint8Array | undefined;
  /** Nothing removes the key. */
  write(key: string, value: Uint8Array | undefined): void;
  keys(): string[];
}

const databaseName = "pacman";
const databaseVersion = 2;
const table = "files";
// Version 1 was in localStorage, with the same keys and values, and a character for each byte.
const version1Prefix = "pacman/1/";

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

export class LastingStore implements Store {
  /** Hears of each value that stays in memory alone. Only a full storage can be helped. */
  onUnsaved: (key: string, full: boolean) => void = () => undefined;

  private readonly values = new Map<string, Uint8Array>();
  private readonly unsaved = new Set<string>();
  private database: IDBDatabase | undefined;
  private otherTabs: BroadcastChannel | undefined;

  /** Where storage is forbidden, even naming it may throw, and the store starts empty. */
  async open(): Promise<void> {
    await this.load().catch(console.warn);
    await this.moveVersion1().catch(console.warn);
  }

  get lasts(): boolean {
    return this.database !== undefined;
  }

  read(key: string): Uint8Array | undefined {
    return this.values.get(key);
  }

  write(key: string, value: Uint8Array | undefined): void {
    this.remember(key, value);
    this.otherTabs?.postMessage([key, value]);
    void this.save(key);
  }

  keys(): string[] {
    return Array.from(this.values.keys());
  }

  private remember(key: string, value: Uint8Array | undefined): void {
    if (value) this.values.set(key, value);
    else this.values.delete(key);
  }

  private async load(): Promise<void> {
    const opening = indexedDB.open(databaseName, databaseVersion);
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    const database = await resultOf(opening);
    // A later release must not wait for this tab.
    database.onversionchange = () => database.close();

    this.otherTabs = new BroadcastChannel(`${databaseName}/${databaseVersion}`);
    const files = database.transaction(table).objectStore(table);
    const loaded = Promise.all([
      resultOf(files.getAllKeys() as IDBRequest<string[]>),
      resultOf(files.getAll() as IDBRequest<Uint8Array[]>),
    ]).then(([keys, values]) => keys.forEach((key, index) => this.remember(key, values[index])));
    this.otherTabs.onmessage = ({ data }: MessageEvent<[string, Uint8Array | undefined]>) =>
      loaded.then(() => this.remember(...data));
    await loaded;
    this.database = database;
  }

  // An item goes only once it is safe in its new place, and never replaces a newer one.
  private async moveVersion1(): Promise<void> {
    const moves = Object.entries<string>(localStorage).map(async ([oldKey, text]) => {
      const key = oldKey.slice(version1Prefix.length);
      if (!oldKey.startsWith(version1Prefix) || this.values.has(key)) return;
      const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
      this.remember(key, bytes);
      if (await this.save(key)) localStorage.removeItem(oldKey);
    });
    await Promise.all(moves);
  }

  private async save(key: string): Promise<boolean> {
    const value = this.values.get(key);
    this.unsaved.delete(key);
    try {
      await this.commit((files) => (value ? files.put(value, key) : files.delete(key)));
    } catch (error) {
      if (!value) return false;
      this.unsaved.add(key);
      this.onUnsaved(key, error instanceof DOMException && error.name === "QuotaExceededError");
      return false;
    }
    // There may be room for them now.
    if (!value) for (const waiting of Array.from(this.unsaved)) void this.save(waiting);
    return true;
  }

  private commit(change: (files: IDBObjectStore) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.database) throw new Error("There is no database.");
      const transaction = this.database.transaction(table, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error());
      change(transaction.objectStore(table));
      // Otherwise it waits for a later task, which a page that is being left does not get.
      transaction.commit();
    });
  }
}
