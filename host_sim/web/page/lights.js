// The row of lights, as glowing discs and in words, and the same colors on the keys.

import { element, write } from "./elements.js";

const CALM_MS = 250; // longer than a step of any chase or flash

export class Lights {
  #row = element("lights");
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #words = "";
  #painted = "";
  #timer = 0;

  /**
   * The words follow only lights that stay a while. With reduced motion, so do the discs.
   * @param {number[][]} colors
   * @param {string[]} names
   */
  show(colors, names) {
    if (!this.#stillness.matches || !this.#painted) this.#paint(colors);
    const words = `Lights: ${names.join(" ")}`;
    if (words === this.#words) return;
    this.#words = words;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      write("lights-text", words);
      if (this.#stillness.matches) this.#paint(colors);
    }, CALM_MS);
  }

  /** @param {number[][]} colors */
  #paint(colors) {
    if (colors.join() === this.#painted) return;
    this.#painted = colors.join();
    this.#row.replaceChildren(...colors.map(disc));
  }
}

/** @param {number[][]} tints each digit's color from 0, or none for plain keys */
export function tintKeys(tints) {
  for (const key of element("keypad").querySelectorAll("button")) {
    const tint = tints[Number(key.dataset.key)];
    key.style.setProperty("--tint", tint ? `rgb(${tint.join(" ")} / 55%)` : "");
  }
}

/**
 * A NeoPixel at a tenth of its power still dazzles, so the level sets the glow more than the color.
 * @param {number[]} color
 */
function disc(color) {
  const light = document.createElement("span");
  const level = Math.max(...color);
  if (level) {
    const glow = Math.min(1, Math.log2(1 + level) / 6);
    const full = color.map((part) => Math.round((part / level) * (175 + 80 * glow)));
    light.className = "lit";
    light.style.setProperty("--color", full.join(" "));
    light.style.setProperty("--glow", glow.toFixed(2));
  }
  return light;
}
