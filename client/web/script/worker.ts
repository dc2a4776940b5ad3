// The service worker, which keeps one whole release for when there is no network. With a network, the
// page itself always comes from its server, so it is never stale.

import { cacheOf, family } from "./cache";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

// scripts/web fills it in.
const build = "@BUILD@";
const cacheName = cacheOf(build);
const files = ["page.js", "page.css", "pacman.wasm", "icon.svg"].map(
  (name) => `${name}?v=${build}`,
);
// In milliseconds.
const patience = 4000;

async function install(): Promise<void> {
  await (await caches.open(cacheName)).addAll(["./", ...files]);
  // A running game has all that it needs in memory.
  await worker.skipWaiting();
}

async function dropOlderReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name !== cacheName && name.slice(0, name.lastIndexOf("/") + 1) === family)
      await caches.delete(name);
  }
}

async function page(request: Request): Promise<Response> {
  const kept = await caches.match("./", { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([
    fresh,
    new Promise<Response>((resolve) => setTimeout(resolve, patience, kept)),
  ]);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (request.url.endsWith(`?v=${build}`)) event.respondWith(file(request));
});
