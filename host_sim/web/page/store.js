// Keeps the save in the browser. It is written before the move is shown, so a reload loses none.

import { notify } from "./notice.js";
import { Slot } from "./storage.js";

export const SAVE_BYTES = 4096;

export class Store {
  /** The save as it stands, in hexadecimal, whether or not the browser has taken it. */
  save = "ff".repeat(SAVE_BYTES);
  #slot = new Slot("save");

  /** Whether another tab has saved since. */
  get overtaken() {
    return this.#slot.overtaken;
  }

  /** Takes up what another tab, or an earlier visit, has saved. */
  catchUp() {
    if (!this.overtaken) return;
    const stored = this.#slot.read() ?? "";
    if (isSave(stored)) {
      this.save = stored;
    } else {
      new Slot("unreadable").write(stored);
      notify("save", "The save in this browser could not be read, so it has been set aside.");
      this.keep(this.save);
    }
  }

  /**
   * False, with nothing written, if that would overwrite another tab's moves.
   * @param {string} save
   */
  keep(save) {
    if (this.overtaken) return false;
    this.save = save;
    this.#slot.write(save);
    return true;
  }
}

/** @param {string} text */
export function isSave(text) {
  return text.length === 2 * SAVE_BYTES && /^[0-9a-f]*$/.test(text);
}
