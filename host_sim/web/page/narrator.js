// Gives a screen reader the screen's text, and reads out what has changed.

import { element, write } from "./elements.js";

const PAUSE_MS = 300; // after the last change, by when the lights have settled too

export class Narrator {
  /** @type {string[]} */
  #told = [];
  #timer = 0;

  constructor() {
    const changes = new MutationObserver(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#tell(), PAUSE_MS);
    });
    for (const id of ["screen-text", "lights-text"]) {
      changes.observe(element(id), { childList: true });
    }
  }

  /**
   * @param {string | undefined} text the screen's, if it has changed
   * @param {boolean} busy
   */
  show(text, busy) {
    if (text !== undefined) write("screen-text", text);
    const screen = element("screen-text");
    if (screen.getAttribute("aria-busy") !== `${busy}`) screen.setAttribute("aria-busy", `${busy}`);
  }

  /** Only the new lines, or halves of lines: all eight after each digit would bury it. */
  #tell() {
    const text = `${element("screen-text").textContent}\n${element("lights-text").textContent}`;
    const lines = text
      .split(/\n| {2,}/)
      .map(spoken)
      .filter(Boolean);
    const news = lines.filter((line) => !this.#told.includes(line));
    this.#told = lines;
    if (news.length) write("news", news.join(". "));
  }
}

/**
 * Screen readers call the pegs "black circle" and "white circle", or skip them.
 * @param {string} line
 */
function spoken(line) {
  return line
    .replace(/●+/g, (pegs) => ` ${pegs.length} red `)
    .replace(/○+/g, (pegs) => ` ${pegs.length} white `)
    .replace(/·+/g, (pegs) => ` ${pegs.length} off `)
    .replaceAll("✚", " assisted ")
    .replaceAll("▸", " selected: ")
    .replace(/[▒▮▯◂_\s]+/g, " ")
    .trim();
}
