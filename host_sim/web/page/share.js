// Shares a finished game: its pegs, and a link to the same secret.

import { linkTo } from "./challenges.js";
import { inWords } from "./dates.js";
import { dialog, offerDialog } from "./dialog.js";
import { element, reveal, write } from "./elements.js";
import { continues, DAILY_TRIES, grid, isWon } from "./games.js";
import { isLate } from "./streaks.js";

/** @typedef {import("./games.js").Game} Game */

export class Share {
  #days;
  /** @type {Game | null} */
  #finished = null;
  #text = "";

  /** @param {import("./days.js").Days} days */
  constructor(days) {
    this.#days = days;
    offerDialog("share", () => {
      const game = this.#finished;
      this.#prepare(game ? this.#textOf(game, days.dayOf(game)) : "");
    });
    element("share-copy").onclick = () => copy(this.#text);
    element("share-send").onclick = () =>
      navigator.share({ text: this.#text }).catch((error) => {
        if (error.name !== "AbortError") copy(this.#text);
      });
  }

  /** @param {import("./handheld.js").Games} games */
  follow({ current, finished, unshared }) {
    this.#finished = finished;
    write("share-why", unshared);
    element("open-share").classList.toggle("ready", Boolean(current?.over));
  }

  /** @param {string} day one that has a result */
  showDay(day) {
    const entry = this.#days.entry(day);
    if (!entry) return;
    const number = this.#days.numberOf(day);
    this.#prepare(this.#textOf({ ...entry, number, rules: "classic", tries: DAILY_TRIES }, day));
    dialog("share").showModal();
  }

  /**
   * @param {Omit<Game, "deal" | "challenge">} game
   * @param {string | undefined} day the one whose game it is
   */
  #textOf(game, day) {
    const remarks = [`${isWon(game) ? game.rows.length : "X"}/${game.tries}`];
    if (isWon(game) && game.seconds) remarks.push(timeText(game.seconds));
    if (game.rules !== "classic") remarks.push(game.rules);
    if (game.assisted) remarks.push("assisted");
    const first = day && this.#days.entry(day);
    if (first && !continues(game, first)) remarks.push("practice");
    else if (first && isLate(day, first)) remarks.push("played late");
    const title = day ? `Mastermind, ${inWords(day, { dateStyle: "medium" })}:` : "Mastermind";
    return [`${title} ${remarks.join(", ")}`, grid(game), linkTo(game.number)]
      .filter(Boolean)
      .join("\n");
  }

  /** @param {string} text */
  #prepare(text) {
    this.#text = text;
    write("share-text", text);
    write("share-said", "");
    reveal("share-none", !text);
    reveal("share-text", Boolean(text));
    reveal("share-copy", Boolean(text));
    reveal("share-send", Boolean(text) && "share" in navigator);
  }
}

/** @param {number} seconds */
function timeText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    write("share-said", "Copied.");
  } catch {
    getSelection()?.selectAllChildren(element("share-text"));
    write("share-said", "This browser will not copy it. It is selected, for you to copy.");
  }
}
