import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";

import { pageFolder, type Scope } from "./machines";

const types = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
]);

/** Serves the page's files under a sub-path, and knows nothing of the game. Returns its link. */
export async function startStaticHost(
  scope: Scope,
  host = "10.77.0.2",
  folder: () => string | undefined = () => pageFolder,
): Promise<string> {
  const server = createServer((request, response) => {
    const root = folder();
    // Chromium's offline mode does not hold back a service worker.
    if (root === undefined) return void request.socket.destroy();
    const path = request.url?.split("?")[0] ?? "";
    const name = path.endsWith("/") ? "index.html" : basename(path);
    if (!path.startsWith("/games/pacman/")) return void response.writeHead(404).end();
    response.setHeader("Content-Type", types.get(extname(name)) ?? "application/octet-stream");
    readFile(`${root}/${name}`).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(8080, host), "listening");
  scope.after(() => {
    server.closeAllConnections();
    return once(server.close(), "close");
  });
  return `http://${host}:8080/games/pacman/`;
}
