// The page and its service worker share one cache for each release.

/** How the caches of this page's releases begin. A host may have several pages. */
export const family = `pacman/${new URL(".", location.href).pathname}`;

export function cacheOf(build: string): string {
  return family + build;
}
