// The Save dialog. A file is described before it changes anything.

import { backupText, readFile } from "./backup-format.js";
import { dialog, offerDialog } from "./dialog.js";
import { download } from "./download.js";
import { element, focusHandheld, make, reveal } from "./elements.js";
import { fromHex } from "./hex.js";
import { Loads } from "./loads.js";
import { daysInSave, gains } from "./merge.js";
import { notify } from "./notice.js";
import { dayChanges, saveChanges } from "./preview.js";
import { noteBackup } from "./reminders.js";
import { askToKeepStorage } from "./storage.js";

/** @typedef {import("./preview.js").Paragraph} Paragraph */
/** @typedef {{changes: Paragraph[], backup: import("./backup-format.js").Backup}} Offer */

export class SaveFiles {
  #handheld;
  #days;
  #loads;

  /**
   * @param {import("./handheld.js").Handheld} handheld
   * @param {import("./days.js").Days} days
   */
  constructor(handheld, days) {
    this.#handheld = handheld;
    this.#days = days;
    this.#loads = new Loads(handheld, days);
    offerDialog("save", () => this.#say(""));
    element("save-backup").onclick = () => this.backUp();
    element("save-download").onclick = () => download("mastermind.nvm", fromHex(handheld.save()));
    element("save-undo").onclick = () => this.#undo();
    element("save-redo").onclick = () => this.#load(() => this.#loads.redo());

    const picker = /** @type {HTMLInputElement} */ (element("save-file"));
    element("save-load").onclick = () => picker.click();
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (!file) return;
      try {
        this.#say(`If you load “${file.name}”:`, this.#offer(await readFile(file)));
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

  backUp() {
    download("mastermind-backup.json", backupText(this.#handheld.save(), this.#days.all()));
    noteBackup();
  }

  chooseFile() {
    element("open-save").click();
    element("save-load").click();
  }

  /**
   * @param {string} words
   * @param {Offer} [offer]
   */
  #say(words, offer) {
    element("save-said").replaceChildren(
      make("b", words),
      ...(offer?.changes ?? []).flatMap(drawn),
    );
    if (offer) {
      element("save-replace").onclick = () => this.#load(() => this.#loads.load(offer.backup));
    }
    reveal("save-replace", Boolean(offer));
    reveal("save-about", !offer);
    reveal("save-undo", !offer && this.#loads.canUndo);
    reveal("save-redo", !offer && this.#loads.canRedo);
  }

  /**
   * @param {Partial<import("./backup-format.js").Backup>} file
   * @returns {Offer}
   */
  #offer({ save, days }) {
    const inSave = save ? this.#handheld.describe(save) : undefined;
    if (inSave?.isNewer) throw new Error("it is from a newer version of the game");
    const isEmpty = !inSave?.contents.length;
    const contents = isEmpty || save === this.#handheld.save() ? [] : inSave.contents;
    const ours = this.#days.all();
    const theirs = days ?? (inSave ? daysInSave(this.#days, inSave.games) : {});
    if (isEmpty && !Object.keys(theirs).length) {
      throw new Error("it holds no game, settings, records or daily games");
    }
    if (!contents.length && !Object.keys(gains(ours, theirs)).length) {
      throw new Error("this browser already has all that it would take from it");
    }
    const undo = this.#loads.followsALoad
      ? "One undo takes back this load and the one before."
      : "You can undo that.";
    return {
      changes: [saveChanges(contents), ...dayChanges(ours, theirs), { says: undo }],
      backup: { save: contents.length ? save : undefined, days: theirs },
    };
  }

  /** @param {() => void} load */
  #load(load) {
    closeAnd(load);
    askToKeepStorage();
    notify("home screen", "");
    notify("load", "The file is loaded.", { action: { label: "Undo", run: () => this.#undo() } });
  }

  /** Its notice has no button, so that a second tap finds none. */
  #undo() {
    closeAnd(() => this.#loads.undo());
    notify("load", "The load is undone. Save can redo it.");
  }
}

/** @param {() => void} change */
function closeAnd(change) {
  dialog("save").close();
  focusHandheld();
  change();
}

/** @param {Paragraph} paragraph */
function drawn({ says, items }) {
  const list = items ? [make("ul", ...items.map((item) => make("li", item)))] : [];
  return [make("p", says), ...list];
}
