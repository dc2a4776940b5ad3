// What only a page that came by HTTPS can ask of its device. Without, it does nothing.

import { cacheOf } from "./cache";
import { build } from "./elements";

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
let wantsAwake = false;

export function keepAwake(wanted: boolean): void {
  wantsAwake = wanted;
  const needed = wanted && !document.hidden && "wakeLock" in navigator;
  if (needed) wakeLock ??= navigator.wakeLock.request("screen").catch(() => undefined);
  if (needed || !wakeLock) return;
  void wakeLock.then((lock) => lock?.release());
  wakeLock = undefined;
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", () => keepAwake(wantsAwake));

export function share(text: string): boolean {
  if (!("share" in navigator)) return false;
  navigator.share({ text }).catch(console.warn);
  return true;
}

export function prepareForOffline(): void {
  // A browser installs a worker at a new address at once, but may put off checking an old one.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register(`worker.js?v=${build}`).catch(console.warn);
}

/** For a file that only some players need. */
export async function fetchAndKeep(name: string): Promise<Response> {
  const address = `${name}?v=${build}`;
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  if ("caches" in window) {
    const copy = response.clone();
    caches
      .open(cacheOf(build))
      .then((cache) => cache.put(address, copy))
      .catch(console.warn);
  }
  return response;
}
