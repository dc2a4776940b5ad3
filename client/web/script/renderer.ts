// Draws textured triangles with WebGL 1, which every phone has.

import { Failure, sentences } from "./messages";

// Places and texels arrive in pixels.
const vertexShader = `
  attribute vec2 position;
  attribute vec4 colour;
  attribute vec2 texel;
  uniform vec2 screenSize;
  uniform vec2 pictureSize;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    gl_Position = vec4((position / screenSize * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    tint = colour;
    place = texel / pictureSize;
  }`;

const fragmentShader = `
  precision highp float;
  uniform sampler2D picture;
  varying vec4 tint;
  varying vec2 place;
  void main() { gl_FragColor = tint * texture2D(picture, place); }`;

const vertexBytes = 20;

export interface Picture {
  id: number;
  revision: number;
  width: number;
  pixels: Uint8Array;
}

export class Renderer {
  private readonly gl: WebGLRenderingContext;
  private readonly textures = new Map<number, { texture: WebGLTexture; revision?: number }>();
  private screenSize: WebGLUniformLocation | null = null;
  private pictureSize: WebGLUniformLocation | null = null;

  constructor(canvas: HTMLCanvasElement) {
    const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Failure(sentences.noWebGl);
    this.gl = gl;
    this.setUp();
    // A phone takes the context from a page that is out of sight, and gives a new one if asked.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.setUp());
  }

  begin(vertices: Uint8Array, red: number, green: number, blue: number): void {
    const { gl } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.screenSize, gl.canvas.width, gl.canvas.height);
    gl.clearColor(red / 255, green / 255, blue / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
  }

  batch({ id, revision, width, pixels }: Picture, first: number, count: number): void {
    const { gl } = this;
    const height = pixels.length / 4 / width;
    const entry = this.textures.get(id) ?? { texture: this.makeTexture() };
    this.textures.set(id, entry);
    gl.bindTexture(gl.TEXTURE_2D, entry.texture);
    if (entry.revision !== revision) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      entry.revision = revision;
    }
    gl.uniform2f(this.pictureSize, width, height);
    gl.drawArrays(gl.TRIANGLES, first, count);
  }

  forget(id: number): void {
    this.gl.deleteTexture(this.textures.get(id)?.texture ?? null);
    this.textures.delete(id);
  }

  private makeTexture(): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
  }

  private setUp(): void {
    const { gl } = this;
    this.textures.clear();
    const program = gl.createProgram();
    const attach = (kind: GLenum, source: string): void => {
      const shader = gl.createShader(kind);
      if (!shader) throw new Failure(sentences.noWebGl);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    };
    attach(gl.VERTEX_SHADER, vertexShader);
    attach(gl.FRAGMENT_SHADER, fragmentShader);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Failure(sentences.noWebGl);
    gl.useProgram(program);
    this.screenSize = gl.getUniformLocation(program, "screenSize");
    this.pictureSize = gl.getUniformLocation(program, "pictureSize");

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const describe = (name: string, count: number, type: GLenum, offset: number): void => {
      const index = gl.getAttribLocation(program, name);
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, count, type, type !== gl.FLOAT, vertexBytes, offset);
    };
    describe("position", 2, gl.FLOAT, 0);
    describe("colour", 4, gl.UNSIGNED_BYTE, 8);
    describe("texel", 2, gl.FLOAT, 12);

    // Colours are premultiplied.
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }
}
