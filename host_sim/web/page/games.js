// A game as the page knows it.

/**
 * How far a game has come.
 * @typedef {object} Play
 * @property {number | null} serial tells it from the save's other games with the same number
 * @property {[string, string][]} rows each guess with its marks, such as ["6615", "●●○○"]
 * @property {boolean} over
 * @property {boolean} assisted
 * @property {number} [seconds] from the first digit to the last row. 0 or missing: it has no time
 */

/**
 * What `inside/games.py` gives.
 * @typedef {Play & Dealt} Game
 * @typedef {{number: string, deal: number, rules: string, tries: number, challenge: boolean}} Dealt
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

/** @param {Play | undefined} play */
export function isFinished(play) {
  return play !== undefined && (play.over || isWon(play));
}

/** @param {Play | undefined} play a day's, if it has one */
export function outcomeOf(play) {
  if (!play || !isBegun(play)) return "not played";
  if (isWon(play)) return "won";
  return play.over ? "lost" : "in progress";
}

/**
 * Such as "Won in 4".
 * @param {Play | undefined} play
 */
export function outcomeInWords(play) {
  return {
    "not played": "Not played yet",
    "in progress": "In progress",
    won: `Won in ${play?.rows.length}${play?.assisted ? ", assisted" : ""}`,
    lost: "Lost",
  }[outcomeOf(play)];
}

/**
 * Whether `later` begins with all the guesses of `earlier`.
 * @param {Play} later
 * @param {Play} earlier
 */
export function hasRowsOf(later, earlier) {
  return earlier.rows.every(([guess], at) => later.rows[at]?.[0] === guess);
}

/**
 * Whether the two are one game of one save, with `later` at least as far on.
 * @param {Play} later
 * @param {Play} earlier
 */
export function continues(later, earlier) {
  if (later.serial !== earlier.serial) return false;
  if (earlier.over && !(later.over && later.rows.length === earlier.rows.length)) return false;
  return hasRowsOf(later, earlier);
}

/**
 * A line of pegs for each row, which gives no digit away.
 * @param {Play} play
 */
export function grid(play) {
  return play.rows.map(([, marks]) => Array.from(marks, (mark) => PEGS[mark]).join("")).join("\n");
}
