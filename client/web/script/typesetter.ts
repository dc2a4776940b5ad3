// Sets a line in the system's fonts, for the text that the game's own font cannot spell.

export interface Box {
  width: number;
  height: number;
  baseline: number;
}

// A canvas has one direction. Isolated, a line takes that of its first letter.
const isolated = (text: string): string => `\u2068${text}\u2069`;

export class Typesetter {
  private readonly canvas = document.createElement("canvas");

  width(text: string, size: number): number {
    return Math.ceil(this.pen(size).measureText(isolated(text)).width);
  }

  render(text: string, size: number, ink: string, box: Box): Uint8ClampedArray {
    this.canvas.width = box.width;
    this.canvas.height = box.height;
    const pen = this.pen(size);
    pen.fillStyle = ink;
    pen.fillText(isolated(text), 0, box.baseline);
    return pen.getImageData(0, 0, box.width, box.height).data;
  }

  private pen(size: number): CanvasRenderingContext2D {
    const pen = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("The browser has no canvas for text.");
    pen.font = `bold ${size}px sans-serif`;
    return pen;
  }
}
