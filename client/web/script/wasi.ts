// The little that the C library asks of an operating system: clocks, randomness and standard error.

import type { Memory } from "./memory";

const success = 0;
const badFile = 8;
const realtimeClock = 0;

export function wasiImports(memory: Memory): WebAssembly.ModuleImports {
  return {
    clock_time_get(clock: number, _precision: bigint, out: number): number {
      const milliseconds = clock === realtimeClock ? Date.now() : performance.now();
      // The steady clock starts well after zero, which the program takes for long ago.
      const offset = clock === realtimeClock ? 0 : 3_600_000;
      memory.view.setBigUint64(out, BigInt(Math.round((milliseconds + offset) * 1e6)), true);
      return success;
    },
    random_get(out: number, size: number): number {
      crypto.getRandomValues(memory.at(out, size));
      return success;
    },
    fd_write(_file: number, pieces: number, count: number, outWritten: number): number {
      let written = 0;
      for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
        console.error(memory.text(piece));
        written += memory.bytes(piece).length;
      }
      memory.view.setUint32(outWritten, written, true);
      return success;
    },
    environ_sizes_get(outCount: number, outBytes: number): number {
      for (const out of [outCount, outBytes]) memory.view.setUint32(out, 0, true);
      return success;
    },
    environ_get: () => success,
    proc_exit(status: number): never {
      throw new Error(`The program ended with the status ${status}.`);
    },
    fd_close: () => badFile,
    fd_seek: () => badFile,
  };
}
