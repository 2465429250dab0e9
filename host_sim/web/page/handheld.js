// Steps the firmware in time with the clock, and hands on what its parts do.

import { askToKeepStorage } from "./storage.js";

/** @typedef {import("./games.js").Game} Game */

/**
 * What `games_of` in `inside/games.py` gives.
 * @typedef {object} Games
 * @property {Game | null} current the one on the handheld, if it has a number
 * @property {Game | null} finished the last that ended, if it has a number
 * @property {string} unshared why that one has none
 * @property {boolean} underway whether a game of any kind is being played
 */

/**
 * The game as play has changed it, and the one with a guess that was left for it, if any.
 * @typedef {{game: Game | null, left: Game | null}} Move
 */

/**
 * What `look` in `inside/handheld.py` gives.
 * @typedef {object} Seen
 * @property {number[][]} colors
 * @property {string[]} names
 * @property {number} hertz
 * @property {string} serial
 * @property {{frame: string, text: string}} [picture]
 * @property {number[][]} [tints] with a picture: the digits' colors from 0, or none with Colors off
 * @property {Games} [games]
 * @property {Move} [move] which a restart or a load is not
 * @property {boolean} [precious] whether the save holds a guess or a result
 * @property {string} [save]
 */

/**
 * @typedef {object} View
 * @property {(seen: Seen, busy: boolean) => void} show
 * @property {(why: "hidden" | "elsewhere" | "broken") => void} halt
 */

const SLICE_MS = 6; // of work at a stretch, which leaves most of a frame for drawing
const LONGEST_LAP_MS = 5000; // in a longer one the computer was asleep, which is no playing time

export class Handheld {
  #python;
  #store;
  #view;
  #then = performance.now();
  #timer = 0;
  #on = false;

  /**
   * @param {import("./runtime.js").Python} python
   * @param {import("./store.js").Store} store
   * @param {View} view
   */
  constructor(python, store, view) {
    this.#python = python;
    this.#store = store;
    this.#view = view;
  }

  /** Switches it off and on again. */
  restart() {
    this.#run(() => this.#powerOn());
  }

  /** @param {string} key */
  tap(key) {
    this.#run(() => this.#python.tap(key));
  }

  /** Goes on after a pause, or takes the game back from another tab. */
  wake() {
    this.#run(() => {});
  }

  /** For when the page is out of sight. */
  pause() {
    clearTimeout(this.#timer);
    this.#view.halt("hidden");
  }

  /** Stops if another tab has saved, since this one's game is then out of date. */
  giveWay() {
    if (this.#store.overtaken) this.#stop("elsewhere");
  }

  /**
   * Keys in a challenge. Gives whether the handheld then asks before it leaves another game.
   * @param {string} number
   */
  open(number) {
    let asks = false;
    this.#run(() => {
      this.#powerOn();
      asks = this.#python.open_challenge(number);
    });
    return asks;
  }

  openLesson() {
    this.#run(() => {
      this.#powerOn();
      this.#python.open_lesson();
    });
  }

  /** After power-on, goes back to the result of a game that had just ended. */
  showResultAgain() {
    this.#run(() => this.#python.open_result());
  }

  /** The save, in hexadecimal. */
  save() {
    this.wake();
    return this.#store.save;
  }

  /**
   * What a save holds, in words and as games.
   * @param {string} save
   * @returns {{contents: string[], games: Games, isNewer: boolean}}
   */
  describe(save) {
    return JSON.parse(this.#python.describe(save));
  }

  /** @param {string} save */
  replaceSave(save) {
    this.#run(() => {
      this.#store.keep(save);
      this.#python.power_on(this.#store.save);
      this.#python.open_result();
    });
  }

  /** @param {() => void} act */
  #run(act) {
    try {
      if (!this.#on || this.#store.overtaken) this.#powerOn();
      act();
      this.#lap(); // the time before a key must not count toward its tune
      this.#show(0);
    } catch (error) {
      this.#fail(error);
    }
  }

  #powerOn() {
    this.#store.catchUp();
    this.#python.power_on(this.#store.save);
    this.#on = true;
    this.#lap();
  }

  #advance = () => {
    try {
      const end = performance.now() + SLICE_MS;
      let rest = this.#python.step(this.#lap());
      while (!rest && performance.now() < end) rest = this.#python.step(this.#lap());
      this.#show(rest);
    } catch (error) {
      this.#fail(error);
    }
  };

  /** @param {number} rest */
  #show(rest) {
    /** @type {Seen} */
    const seen = JSON.parse(this.#python.look());
    if (seen.save && !this.#store.keep(seen.save)) return this.#stop("elsewhere");
    if (seen.precious) askToKeepStorage();
    this.#view.show(seen, !rest);
    clearTimeout(this.#timer);
    if (!document.hidden) this.#timer = setTimeout(this.#advance, rest);
  }

  /** The whole milliseconds since the last call. */
  #lap() {
    const ms = Math.floor(performance.now() - this.#then);
    this.#then += ms;
    return Math.min(ms, LONGEST_LAP_MS);
  }

  /**
   * The firmware recovers from its own faults, so this is one that it could not.
   * @param {unknown} error
   */
  #fail(error) {
    console.error(error);
    this.#stop("broken");
  }

  /** @param {"elsewhere" | "broken"} why */
  #stop(why) {
    this.#on = false;
    clearTimeout(this.#timer);
    this.#view.halt(why);
  }
}
