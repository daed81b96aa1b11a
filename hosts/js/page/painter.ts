// Draws the workbench's triangles with WebGL 2. `crates/fracas-web/src/paint.rs` writes them.
import type { Vector } from "../src/value.js";

export type Patch = [texture: number, size: Vector, corner: Vector | undefined, is_smooth: boolean, pixels: Uint8Array];
export type Mesh = [texture: number, clip_from: Vector, clip_to: Vector, vertices: Uint8Array, indices: Uint8Array];

const VERTEX_SHADER = `#version 300 es
uniform vec2 screen;
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 tint;
out vec2 v_texel;
out vec4 v_tint;
void main() {
  gl_Position = vec4((place / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  v_texel = texel;
  v_tint = tint;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D picture;
in vec2 v_texel;
in vec4 v_tint;
out vec4 color;
void main() { color = v_tint * texture(picture, v_texel); }`;

const VERTEX_BYTES = 20;

export class Painter {
  readonly #gl: WebGL2RenderingContext;
  readonly #screen: WebGLUniformLocation | null;
  readonly #textures = new Map<number, WebGLTexture>();

  constructor(private readonly canvas: OffscreenCanvas) {
    // The shapes come with soft edges of their own.
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error("this browser has no WebGL 2");
    this.#gl = gl;
    const program = gl.createProgram();
    for (const [kind, text] of [
      [gl.VERTEX_SHADER, VERTEX_SHADER],
      [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ] as const) {
      const shader = gl.createShader(kind);
      if (!shader) throw new Error("the graphics card is not available");
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#screen = gl.getUniformLocation(program, "screen");
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, VERTEX_BYTES, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
    for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
    gl.enable(gl.BLEND);
    // Colours are multiplied by their alpha already.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.SCISSOR_TEST);
  }

  patch([id, size, corner, is_smooth, pixels]: Patch): void {
    const gl = this.#gl;
    const texture = this.#textures.get(id) ?? gl.createTexture();
    this.#textures.set(id, texture);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, is_smooth ? gl.LINEAR : gl.NEAREST);
    }
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    if (corner)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    else gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, size.x, size.y, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  forget(id: number): void {
    this.#gl.deleteTexture(this.#textures.get(id) ?? null);
    this.#textures.delete(id);
  }

  /** `scale` is pixels to a point of the meshes. */
  draw(width: number, height: number, scale: number, meshes: Mesh[]): void {
    const gl = this.#gl;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.uniform2f(this.#screen, width / scale, height / scale);
    const across = (point: number) => Math.min(Math.max(Math.round(point * scale), 0), width);
    const up = (point: number) => height - Math.min(Math.max(Math.round(point * scale), 0), height);
    for (const [texture, from, to, vertices, indices] of meshes) {
      const [left, bottom] = [across(from.x), up(to.y)];
      gl.scissor(left, bottom, Math.max(across(to.x) - left, 0), Math.max(up(from.y) - bottom, 0));
      gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(texture) ?? null);
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
      gl.drawElements(gl.TRIANGLES, indices.length / 4, gl.UNSIGNED_INT, 0);
    }
    // Waits for the graphics card, or a slow one would show frames ever later than the inputs.
    gl.finish();
  }
}
