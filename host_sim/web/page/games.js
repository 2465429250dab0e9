// A game as the page knows it.

/**
 * How far a game has come.
 * @typedef {object} Play
 * @property {number | null} serial tells it from the save's other games with the same number
 * @property {[string, string][]} rows each guess with its marks, such as ["6615", "●●○○"]
 * @property {boolean} over
 * @property {boolean} assisted
 */

/**
 * What `inside/games.py` gives.
 * @typedef {Play & {number: string, rules: string, tries: number, challenge: boolean}} Game
 */

/** A daily game is a classic one. */
export const DAILY_TRIES = 12;

/** @type {Record<string, string>} */
const PEGS = { "●": "🔴", "○": "⚪", "·": "⚫" };

/** @param {Play} play */
export function isWon(play) {
  return /^●+$/.test(play.rows.at(-1)?.[1] ?? "");
}

/**
 * Whether leaving it would be a loss, or it is over already.
 * @param {Play} play
 */
export function isBegun(play) {
  return play.over || play.rows.length > 0;
}

/**
 * Whether the two are one game, with `later` at least as far on.
 * @param {Play} later
 * @param {Play} earlier
 */
export function continues(later, earlier) {
  if (later.serial !== earlier.serial) return false;
  if (earlier.over && !(later.over && later.rows.length === earlier.rows.length)) return false;
  return earlier.rows.every(([guess], at) => later.rows[at]?.[0] === guess);
}

/**
 * A line of pegs for each row, which gives no digit away.
 * @param {Play} play
 */
export function grid(play) {
  return play.rows.map(([, marks]) => Array.from(marks, (mark) => PEGS[mark]).join("")).join("\n");
}
