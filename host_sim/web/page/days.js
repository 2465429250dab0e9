// The history of daily games. A day's first game is its result, however its number was opened.

import { daysAfter, eachDay, FIRST_DAY, today } from "./dates.js";
import { continues, isBegun, isWon } from "./games.js";
import { historyText, readHistory } from "./history-format.js";
import { notify } from "./notice.js";
import { Slot } from "./storage.js";

/** @typedef {import("./games.js").Game} Game */
/** @typedef {import("./history-format.js").Entry} Entry */
/** @typedef {import("./history-format.js").Entries} Entries */
/** @typedef {"not played" | "in progress" | "won" | "lost"} Outcome */

/** Fires "change" when an outcome may have changed. */
export class Days extends EventTarget {
  #slot = new Slot("days");
  /** @type {Entries} */
  #entries = {};
  /** @type {Game | null} The one on the handheld. */
  game = null;
  /** @type {Map<string, string>} */
  #numbers = new Map();
  #daily;

  /** @param {import("./runtime.js").Python["daily"]} daily */
  constructor(daily) {
    super();
    this.#daily = daily;
    this.#catchUp();
    addEventListener("storage", () => this.follow(this.game, false)); // another tab has played
  }

  /** @param {string} day */
  numberOf(day) {
    const [year, month, date] = day.split("-").map(Number);
    const number = this.#numbers.get(day) ?? this.#daily(year, month, date);
    this.#numbers.set(day, number);
    return number;
  }

  /**
   * The day whose challenge it is, if any. Two days can have one number: the later then counts.
   * @param {Game | null} game
   */
  dayOf(game) {
    if (!game?.challenge || game.rules !== "classic") return undefined;
    const isIts = (/** @type {string} */ day) => this.numberOf(day) === game.number;
    // A friend further east may share tomorrow's already.
    const near = [today(), daysAfter(today(), 1)].find(isIts);
    return near ?? [...eachDay(FIRST_DAY, today())].reverse().find(isIts);
  }

  /**
   * @param {string} day
   * @returns {Entry | undefined}
   */
  entry(day) {
    return this.#entries[day];
  }

  /**
   * An unfinished game that is no longer on the handheld has been left, which is a loss.
   * @param {string} day
   * @returns {Outcome}
   */
  outcome(day) {
    const entry = this.entry(day);
    if (!entry) return "not played";
    if (isWon(entry)) return "won";
    const game = this.game?.number === this.numberOf(day) ? this.game : null;
    if (game && !entry.over && continues(game, entry)) return "in progress";
    return isBegun(entry) ? "lost" : "not played";
  }

  /**
   * Follows the handheld. Only a move counts, so that loading a save and undoing that are free.
   * @param {Game | null} game
   * @param {boolean} moved
   */
  follow(game, moved) {
    const before = this.game;
    this.game = game;
    this.#catchUp();
    if (moved) {
      this.#record(before); // which is new to the history if it came in a save
      this.#record(game);
      this.#keep();
    }
    this.dispatchEvent(new Event("change"));
  }

  /** The days that have a result or a game in progress. */
  all() {
    this.#catchUp();
    return Object.fromEntries(Object.entries(this.#entries).filter(([, one]) => isBegun(one)));
  }

  /**
   * Those of another browser's days that would change this history.
   * @param {Entries} theirs
   */
  newAmong(theirs) {
    const ours = this.all();
    return Object.fromEntries(
      Object.entries(theirs).filter(([day, one]) => isBegun(one) && supersedes(one, ours[day])),
    );
  }

  /** @param {Entries} theirs */
  add(theirs) {
    const added = this.newAmong(theirs);
    this.#entries = { ...this.#entries, ...added };
    this.#keep();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Game | null} game */
  #record(game) {
    const day = this.dayOf(game);
    if (!game || !day) return;
    const { serial, rows, over, assisted } = game;
    const entry = this.entry(day);
    if (entry && continues(game, entry)) {
      Object.assign(entry, { rows, over, assisted });
    } else if (!entry || !isBegun(entry)) {
      this.#entries[day] = { begun: today(), at: Date.now(), serial, rows, over, assisted };
    } else if (game === this.game) {
      // This is practice, which shows the secret: no save may now take the first game any further.
      entry.over = true;
      if (entry.serial === serial) entry.serial = null; // as it can be in another browser's
    }
  }

  #keep() {
    const text = historyText(this.#entries);
    if (text !== (this.#slot.read() ?? historyText({}))) this.#slot.write(text);
  }

  #catchUp() {
    if (!this.#slot.overtaken) return;
    const stored = this.#slot.read() ?? "";
    try {
      this.#entries = readHistory(stored);
    } catch {
      new Slot("unreadable-days").write(stored);
      notify("days", "The daily games in this browser could not be read, and have been set aside.");
      this.#slot.write(historyText(this.#entries));
    }
  }
}

/**
 * Of one game, the copy that is further on counts. Of two games, the first does.
 * @param {Entry} theirs
 * @param {Entry | undefined} ours
 */
function supersedes(theirs, ours) {
  if (!ours) return true;
  if (continues(ours, theirs)) return theirs.at < ours.at && continues(theirs, ours);
  return continues(theirs, ours) || theirs.at < ours.at;
}
