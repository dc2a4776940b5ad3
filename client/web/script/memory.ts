// Moves bytes and text in and out of the program's memory, as client/web/browser.hpp describes.

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Memory {
  memory = new WebAssembly.Memory({ initial: 0 });
  private handed: Uint8Array = new Uint8Array();

  /** Like every view here, it lasts only until the program next runs. */
  get view(): DataView {
    return new DataView(this.memory.buffer);
  }

  at(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory.buffer, address, size);
  }

  /** What a `browser::Bytes` at that address stands for. */
  bytes(address: number): Uint8Array<ArrayBuffer> {
    return this.at(this.view.getUint32(address, true), this.view.getUint32(address + 4, true));
  }

  text(address: number): string {
    return decoder.decode(this.bytes(address));
  }

  /** Holds it for the program to fetch, and returns its size, or -1 for nothing. */
  hand(value: Uint8Array | string | undefined): number {
    if (value === undefined) return -1;
    this.handed = typeof value === "string" ? encoder.encode(value) : value;
    return this.handed.length;
  }

  copyHanded(address: number): void {
    this.at(address, this.handed.length).set(this.handed);
  }
}
