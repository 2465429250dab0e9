// Loads a save and daily games as one change, which can be undone and redone.

import { gains } from "./merge.js";
import { StoredList } from "./storage.js";

/** @typedef {import("./backup-format.js").Backup} Backup */

/**
 * What a load has replaced, with null for a day that was not there. `after` is the save it left.
 * @typedef {object} Replaced
 * @property {string} [save]
 * @property {Record<string, import("./history-format.js").Entry | null>} days
 * @property {string} [after]
 */

const MOST_KEPT = 10; // each takes up to 16 kB of the browser's storage, and its days

export class Loads {
  #handheld;
  #days;
  /** @type {StoredList<Replaced>} The latest last. */
  #replaced = new StoredList("undo");
  /** @type {StoredList<Backup>} What each undo has taken away, with all that was played in it. */
  #undone = new StoredList("redo");

  /**
   * @param {import("./handheld.js").Handheld} handheld
   * @param {import("./days.js").Days} days
   */
  constructor(handheld, days) {
    this.#handheld = handheld;
    this.#days = days;
    days.addEventListener("played", (event) => {
      this.#keepDay(/** @type {CustomEvent<string>} */ (event).detail);
    });
  }

  get canUndo() {
    return this.#replaced.read().length > 0;
  }

  get canRedo() {
    return this.#undone.read().length > 0;
  }

  /** Loads with no play between them are undone as one, back to the player's own state. */
  get followsALoad() {
    return this.#replaced.read().at(-1)?.after === this.#handheld.save();
  }

  /** @param {Backup} backup */
  load({ save, days }) {
    const all = this.#replaced.read();
    const earlier = this.followsALoad ? all.pop() : undefined;
    const before = this.#handheld.save();
    const gained = gains(this.#days.all(), days);
    const replaced = this.#daysNow(gained);
    this.#days.change(gained);
    this.#handheld.replaceSave(save ?? before); // which also takes up any new rows of its game
    const after = this.#handheld.save();
    all.push({
      save: earlier?.save ?? (after === before ? undefined : before),
      days: { ...replaced, ...earlier?.days },
      after,
    });
    this.#replaced.write(all.slice(-MOST_KEPT));
  }

  undo() {
    const all = this.#replaced.read();
    const last = all.pop();
    if (!last) return;
    const days = Object.entries(this.#days.all()).filter(([day]) => day in last.days);
    const taken = { save: last.save && this.#handheld.save(), days: Object.fromEntries(days) };
    this.#undone.write([...this.#undone.read(), taken].slice(-MOST_KEPT));
    this.#replaced.write(all);
    this.#days.change(last.days);
    if (last.save) this.#handheld.replaceSave(last.save);
  }

  redo() {
    const all = this.#undone.read();
    const last = all.pop();
    if (!last) return;
    this.#undone.write(all);
    this.load(last);
  }

  /** @param {object} days by day */
  #daysNow(days) {
    return Object.fromEntries(Object.keys(days).map((day) => [day, this.#days.entry(day) ?? null]));
  }

  /**
   * A day that has been played here is this browser's own, and no undo touches it.
   * @param {string} day
   */
  #keepDay(day) {
    const all = this.#replaced.read();
    if (!all.some(({ days }) => day in days)) return;
    for (const { days } of all) delete days[day];
    this.#replaced.write(all);
  }
}
