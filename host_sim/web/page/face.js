// All that the handheld shows and sounds.

import { reveal, write } from "./elements.js";
import { Lights, tintKeys } from "./lights.js";
import { Narrator } from "./narrator.js";
import { Oled } from "./oled.js";
import { Piezo } from "./piezo.js";

const CURTAINS = {
  elsewhere: "The game has gone on in another tab.\nTap here to bring it back.",
  broken: "The game has stopped, but your save is kept.\nTap here to start it, or reload the page.",
};

export class Face {
  #oled = new Oled();
  #lights = new Lights();
  #piezo = new Piezo();
  #narrator = new Narrator();
  #onChange;

  /** @param {(seen: import("./handheld.js").Seen) => void} onChange of the picture or the game */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {import("./handheld.js").Seen} seen
   * @param {boolean} busy
   */
  show(seen, busy) {
    if (seen.picture || seen.games || seen.move) this.#onChange(seen);
    if (seen.picture) this.#oled.draw(seen.picture.frame);
    if (seen.tints) tintKeys(seen.tints);
    this.#narrator.show(seen.picture?.text, busy);
    this.#lights.show(seen.colors, seen.names);
    this.#piezo.sound(document.hidden ? 0 : seen.hertz);
    this.#cover("");
    if (seen.serial) console.info(seen.serial);
  }

  /** @param {"hidden" | "elsewhere" | "broken"} why */
  halt(why) {
    this.#piezo.sound(0);
    if (why !== "hidden") this.#cover(CURTAINS[why]);
  }

  /** @param {string} words to show in place of the screen, if any */
  #cover(words) {
    reveal("curtain", Boolean(words));
    write("curtain", words);
  }
}
