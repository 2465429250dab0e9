// The save and the daily games as files. A file is described before it changes anything.

import { inWords } from "./dates.js";
import { dialog, offerDialog } from "./dialog.js";
import { download } from "./download.js";
import { element, focusHandheld, make, reveal, write } from "./elements.js";
import { fromHex, toHex } from "./hex.js";
import { historyText, looksLikeHistory, readHistory } from "./history-format.js";
import { notify } from "./notice.js";
import { askToKeepStorage, Slot } from "./storage.js";
import { isSave, SAVE_BYTES } from "./store.js";

const MOST_BYTES = 20_000_000; // more than a lifetime of daily games

/**
 * What a file holds, and the button that takes it in.
 * @typedef {{contents: string[], effect: string, label: string, take: () => void}} Offer
 */

export class SaveFiles {
  #handheld;
  #days;
  #readSave;
  /** The save that the latest load took the place of. */
  #replaced = new Slot("replaced");

  /**
   * @param {import("./handheld.js").Handheld} handheld
   * @param {import("./days.js").Days} days
   * @param {import("./runtime.js").Python["read_save"]} readSave
   */
  constructor(handheld, days, readSave) {
    this.#handheld = handheld;
    this.#days = days;
    this.#readSave = readSave;
    offerDialog("save", () => this.#say(""));
    element("save-download").onclick = () => download("mastermind.nvm", fromHex(handheld.save()));
    element("save-days").onclick = () => download("mastermind-days.json", historyText(days.all()));
    element("save-undo").onclick = () => closeAnd(() => this.#undo());

    const picker = /** @type {HTMLInputElement} */ (element("save-file"));
    element("save-load").onclick = () => picker.click();
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (!file) return;
      try {
        this.#say(`“${file.name}” holds:`, await this.#read(file));
      } catch (error) {
        const isOurs = error instanceof Error && error.name === "Error"; // and so fit to be shown
        if (!isOurs) console.error(error);
        this.#say(
          `“${file.name}” was not loaded: ${isOurs ? error.message : "it cannot be read"}.`,
        );
      }
      picker.value = ""; // so that the same file can be chosen again
    };
  }

  /**
   * @param {string} words
   * @param {Offer} [offer]
   */
  #say(words, offer) {
    const said = [make("b", words)];
    if (offer) {
      said.push(make("ul", ...offer.contents.map((line) => make("li", line))));
      said.push(make("p", offer.effect));
      write("save-replace", offer.label);
      element("save-replace").onclick = () => closeAnd(offer.take);
    }
    element("save-said").replaceChildren(...said);
    reveal("save-replace", Boolean(offer));
    reveal("save-about", !offer);
    reveal("save-undo", !offer && isSave(this.#replaced.read() ?? ""));
  }

  /** @param {File} file */
  async #read(file) {
    const text = file.size <= MOST_BYTES ? await file.text() : "";
    if (looksLikeHistory(text)) return this.#offerDays(readHistory(text));
    if (file.size !== SAVE_BYTES) {
      const [wanted, size] = [SAVE_BYTES, file.size].map((count) => count.toLocaleString("en-US"));
      throw new Error(`it holds no daily games, and a save has ${wanted} bytes, not ${size}`);
    }
    return this.#offerSave(toHex(new Uint8Array(await file.arrayBuffer())));
  }

  /**
   * @param {string} save
   * @returns {Offer}
   */
  #offerSave(save) {
    /** @type {import("./runtime.js").Answer<string[]>} */
    const { value: contents, objection } = JSON.parse(this.#readSave(save));
    if (!contents) throw new Error(objection);
    return {
      contents,
      effect: "It will replace the game, settings and records in this browser. You can undo that.",
      label: "Replace my save",
      take: () => this.#replace(save, "The save is loaded."),
    };
  }

  /**
   * @param {import("./history-format.js").Entries} entries
   * @returns {Offer}
   */
  #offerDays(entries) {
    const all = Object.keys(entries).sort();
    const added = Object.keys(this.#days.newAmong(entries)).length;
    if (!all.length) throw new Error("it holds no daily games");
    if (!added) throw new Error("this browser has a first game for each of its days already");
    const last = inWords(all[all.length - 1]);
    return {
      contents: [
        `${all.length} daily game${all.length > 1 ? "s" : ""}, up to ${last}`,
        `${added} new to this browser`,
      ],
      effect: "Your own days stay. If a day was played in both browsers, the first game counts.",
      label: "Add to my days",
      take: () => {
        this.#days.add(entries);
        notify("load", "The daily games are added.");
      },
    };
  }

  /**
   * @param {string} save
   * @param {string} news
   */
  #replace(save, news) {
    this.#replaced.write(this.#handheld.save());
    this.#handheld.replaceSave(save);
    notify("load", news, { action: { label: "Undo", run: () => this.#undo() } });
  }

  /** The two saves change places, so that whatever was played since the load is not lost either. */
  #undo() {
    const earlier = this.#replaced.read() ?? "";
    if (isSave(earlier)) this.#replace(earlier, "The earlier save is back.");
  }
}

/** @param {() => void} change */
function closeAnd(change) {
  dialog("save").close();
  focusHandheld();
  change();
  askToKeepStorage();
}
