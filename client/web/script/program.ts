// Loads the game, which is WebAssembly. client/web/exports.cpp is the other side.

import { build, programBytes, progress } from "./elements";
import type { Memory } from "./memory";
import { Failure, sentences } from "./messages";

export interface Program {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(jsonSize: number): void;
  step(jsonSize: number, pixelRatio: number): void;
  draw(width: number, height: number): void;
  suspend(): void;
  print_figures(): void;
}

// Counts what arrives after decompression, as a Content-Length would not.
async function download(): Promise<ArrayBuffer> {
  const response = await fetch(`pacman.wasm?v=${build}`);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const reader = response.body.getReader();
  const pieces: BlobPart[] = [];
  progress.max = programBytes;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    progress.value += read.value.length;
  }
  return new Blob(pieces).arrayBuffer();
}

export async function loadProgram(memory: Memory, imports: WebAssembly.Imports): Promise<Program> {
  const bytes = await download().catch(() => {
    throw new Failure(sentences.notLoaded);
  });
  // A server that was upgraded while the page loaded sends a program that this script does not fit.
  if (bytes.byteLength !== programBytes) throw new Failure(sentences.oldPage);
  const { instance } = await WebAssembly.instantiate(bytes, imports).catch((error: unknown) => {
    throw error instanceof WebAssembly.CompileError ? new Failure(sentences.oldBrowser) : error;
  });
  const program = instance.exports as unknown as Program;
  memory.memory = program.memory;
  program._initialize();
  return program;
}
