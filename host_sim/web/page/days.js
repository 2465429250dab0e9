// The history of daily games. Play changes a day only until it is finished.

import { daysAfter, eachDay, FIRST_DAY, today } from "./dates.js";
import { isBegun, isFinished } from "./games.js";
import { entryOf, historyOf, parsed, readHistory } from "./history-format.js";
import { notify } from "./notice.js";
import { Slot } from "./storage.js";

/** @typedef {import("./games.js").Game} Game */
/** @typedef {import("./history-format.js").Entry} Entry */
/** @typedef {import("./history-format.js").Entries} Entries */

/** Fires "change" when an outcome may have changed, and "played" with the day of each move. */
export class Days extends EventTarget {
  #slot = new Slot("days");
  /** @type {Entries} */
  #entries = {};
  /** @type {Map<string, string>} */
  #numbers = new Map();
  #daily;

  /** @param {import("./runtime.js").Python["daily"]} daily */
  constructor(daily) {
    super();
    this.#daily = daily;
    addEventListener("storage", () => this.dispatchEvent(new Event("change"))); // from another tab
  }

  /** @param {string} day */
  numberOf(day) {
    const [year, month, date] = day.split("-").map(Number);
    const number = this.#numbers.get(day) ?? this.#daily(year, month, date);
    this.#numbers.set(day, number);
    return number;
  }

  /**
   * The day whose challenge it is, if any.
   * @param {Game | null} game
   */
  dayOf(game) {
    return game?.challenge && game.rules === "classic" ? this.dayOfNumber(game.number) : undefined;
  }

  /**
   * Two days can have one number: the later then counts.
   * @param {string} number
   */
  dayOfNumber(number) {
    const isIts = (/** @type {string} */ day) => this.numberOf(day) === number;
    // A friend further east may share tomorrow's already.
    const near = [today(), daysAfter(today(), 1)].find(isIts);
    return near ?? [...eachDay(FIRST_DAY, today())].reverse().find(isIts);
  }

  /**
   * @param {string} day
   * @returns {Entry | undefined}
   */
  entry(day) {
    this.#catchUp();
    return this.#entries[day];
  }

  /** The days that have a result or a game in progress. */
  all() {
    this.#catchUp();
    return Object.fromEntries(Object.entries(this.#entries).filter(([, one]) => isBegun(one)));
  }

  /**
   * Takes note of a move on the handheld. Only leaving a game there makes it a loss.
   * @param {import("./handheld.js").Move} move
   */
  record({ left, game }) {
    if (left && !isFinished(this.entry(this.dayOf(left) ?? ""))) {
      this.#recordGame({ ...left, over: true });
    }
    if (game) this.#recordGame(game);
  }

  /** @param {Record<string, Entry | null>} changes by day. Null takes a day out. */
  change(changes) {
    this.#catchUp();
    for (const [day, entry] of Object.entries(changes)) {
      if (entry) this.#entries[day] = entry;
      else delete this.#entries[day];
    }
    this.#keep();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Game} game */
  #recordGame(game) {
    const day = this.dayOf(game);
    if (!day) return;
    if (isBegun(game)) this.dispatchEvent(new CustomEvent("played", { detail: day }));
    const entry = this.entry(day);
    if (isFinished(entry)) return; // this is practice
    const goesOn = entry && (isBegun(entry) || entry.serial === game.serial);
    this.change({ [day]: entryOf(game, goesOn ? entry : undefined) });
  }

  #keep() {
    this.#slot.write(JSON.stringify(historyOf(this.#entries)));
  }

  #catchUp() {
    if (!this.#slot.overtaken) return;
    const stored = this.#slot.read() ?? "";
    try {
      this.#entries = readHistory(parsed(stored));
    } catch {
      new Slot("unreadable-days").write(stored);
      notify("days", "The daily games in this browser could not be read, and have been set aside.");
      this.#keep();
    }
  }
}
