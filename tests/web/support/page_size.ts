import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { pageFolder } from "./machines";

/** With the largest language. The pictures are only for chat programs and home screens. */
export function compressedPageBytes(): number {
  return readdirSync(pageFolder)
    .filter((name) => !/\.(png|po)$/.test(name) || name === "ru.po")
    .map((name) => gzipSync(readFileSync(`${pageFolder}/${name}`)).length)
    .reduce((sum, size) => sum + size);
}
