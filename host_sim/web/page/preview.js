// Says what loading a file will change, before it does.

import { inWords } from "./dates.js";
import { isFinished, outcomeInWords } from "./games.js";
import { gains } from "./merge.js";
import { totals } from "./streaks.js";

/** @typedef {import("./history-format.js").Entries} Entries */
/** @typedef {{says: string, items?: string[]}} Paragraph */

/**
 * @param {string[]} contents of the file's save. With none, this browser's save stays.
 * @returns {Paragraph}
 */
export function saveChanges(contents) {
  return contents.length
    ? { says: "It will replace your game, settings and records with:", items: contents }
    : { says: "Your game, settings and records stay." };
}

/**
 * @param {Entries} ours
 * @param {Entries} theirs
 * @returns {Paragraph[]}
 */
export function dayChanges(ours, theirs) {
  const gained = gains(ours, theirs);
  const changed = Object.keys(gained).sort().reverse();
  const kept = Object.keys(theirs)
    .filter((day) => !gained[day] && ours[day] && `${ours[day].rows}` !== `${theirs[day].rows}`)
    .sort()
    .reverse();
  const [streak, newStreak] = [ours, { ...ours, ...gained }].map((one) => totals(one).streak);

  /** @type {Paragraph[]} */
  const paragraphs = [{ says: "Your daily games stay as they are." }];
  if (changed.length) {
    const was = (/** @type {string} */ day) => (ours[day] ? ` (was ${state(ours[day])})` : "");
    paragraphs[0] = {
      says: `It will add or update ${changed.length} daily game${changed.length > 1 ? "s" : ""}:`,
      items: changed.map((day) => line(day, gained) + was(day)),
    };
  }
  if (kept.length) {
    const items = kept.map((day) => line(day, ours));
    paragraphs.push({ says: "Where the file differs, you keep your own:", items });
  }
  if (newStreak !== streak) {
    paragraphs.push({ says: `Your streak goes from ${streak} to ${newStreak}.` });
  }
  return paragraphs;
}

/**
 * @param {string} day
 * @param {Entries} entries
 */
function line(day, entries) {
  return `${inWords(day, { dateStyle: "medium" })}: ${state(entries[day])}`;
}

/** @param {import("./games.js").Play} play */
function state(play) {
  const words = outcomeInWords(play).toLowerCase();
  return isFinished(play) ? words : `${words}, at try ${play.rows.length + 1}`;
}
