// Which of a file's daily games a load takes. It never takes away a result.

import { continues, hasRowsOf, isBegun, isFinished } from "./games.js";
import { entryOf } from "./history-format.js";

/** @typedef {import("./history-format.js").Entry} Entry */
/** @typedef {import("./history-format.js").Entries} Entries */

/**
 * The days that would change, as they would then be.
 * @param {Entries} ours
 * @param {Entries} theirs
 * @returns {Entries}
 */
export function gains(ours, theirs) {
  const merged = Object.entries(theirs)
    .filter(([, entry]) => isBegun(entry))
    .map(([day, entry]) => /** @type {const} */ ([day, better(ours[day], entry)]));
  return Object.fromEntries(merged.filter(([day, entry]) => entry !== ours[day]));
}

/**
 * The days that a save alone vouches for. A finished game in it may have been practice, so it
 * counts only if it is the end of the game that this browser has begun.
 * @param {import("./days.js").Days} days
 * @param {import("./handheld.js").Games} games
 */
export function daysInSave(days, { current, finished }) {
  /** @type {Entries} */
  const entries = {};
  for (const game of [current, finished]) {
    const day = days.dayOf(game);
    if (!game || !day) continue;
    const ours = days.entry(day);
    const earlier = ours && continues(game, ours) ? ours : undefined;
    if (!game.over || (earlier && isBegun(earlier))) entries[day] = entryOf(game, earlier);
  }
  return entries;
}

/**
 * @param {Entry | undefined} ours
 * @param {Entry} theirs
 * @returns {Entry} `ours` itself, if nothing changes
 */
function better(ours, theirs) {
  if (!ours) return theirs;
  if (isFinished(ours)) return ours;
  const isFurther = isFinished(theirs) || theirs.rows.length > ours.rows.length;
  const [further, other] = isFurther ? [theirs, ours] : [ours, theirs];
  if (!hasRowsOf(further, other)) return isFinished(theirs) ? theirs : ours;
  // Two copies of one game, of which either may know of an earlier start, or of help.
  const begun = [ours.begun, theirs.begun].sort()[0];
  const assisted = further.assisted || (other.assisted && !isFinished(further));
  const isSame = begun === further.begun && assisted === further.assisted;
  return isSame ? further : { ...further, begun, assisted };
}
