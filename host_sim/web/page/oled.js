// Draws the OLED, with a whole number of the display's own pixels to each of its pixels.

import { element } from "./elements.js";
import { fromHex } from "./hex.js";

const WIDTH = 128;
const HEIGHT = 64;
const PHOSPHOR = [214, 240, 255, 255];
const MARGIN = 3; // of glass on each side, which keeps the corners clear of its rounding

export class Oled {
  #glass = element("glass");
  #canvas = /** @type {HTMLCanvasElement} */ (element("oled"));

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#glass);
    addEventListener("resize", () => this.#fit());
    this.#followDensity();
  }

  /** @param {string} frame 8 pages of 128 columns, the top pixel in a byte's lowest bit */
  draw(frame) {
    const columns = fromHex(frame);
    const image = new ImageData(WIDTH, HEIGHT);
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) {
        const lit = (columns[(y >> 3) * WIDTH + x] >> (y & 7)) & 1;
        if (lit) image.data.set(PHOSPHOR, 4 * (y * WIDTH + x));
      }
    }
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  /** A window that is dragged to another display changes its density, but not its size. */
  #followDensity() {
    this.#fit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => this.#followDensity(), { once: true });
  }

  #fit() {
    const room = this.#glass.getBoundingClientRect();
    const density = devicePixelRatio;
    const most = Math.min((room.width - 2 * MARGIN) / WIDTH, (room.height - 2 * MARGIN) / HEIGHT);
    const scale = Math.max(1, Math.floor(most * density)) / density;
    const snapped = (/** @type {number} */ length) => Math.round(length * density) / density;
    const left = snapped(room.left + (room.width - WIDTH * scale) / 2);
    const top = snapped(room.top + (room.height - HEIGHT * scale) / 2);
    // Browsers round a box's place and size, each in its own way, but never a transform.
    const shrink = (WIDTH * scale) / this.#canvas.offsetWidth;
    this.#canvas.style.transform = `translate(${left}px, ${top}px) scale(${shrink})`;
  }
}
