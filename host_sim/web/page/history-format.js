// The history of daily games as JSON, in the browser's storage and in a backup.

import { isDay, today } from "./dates.js";
import { DAILY_TRIES } from "./games.js";

/**
 * A day's first game. It was opened on the player's date `begun`, at `at` milliseconds since 1970.
 * @typedef {import("./games.js").Play & {begun: string, at: number}} Entry
 * @typedef {Record<string, Entry>} Entries by day
 */

const KIND = "mastermind daily games";
const VERSION = 1;
const MOST_SECONDS = 65535; // that a save can hold

/**
 * What is kept of a game. It was opened now, unless it goes on from an `earlier` entry.
 * @param {import("./games.js").Play} game
 * @param {Entry} [earlier]
 * @returns {Entry}
 */
export function entryOf({ serial, rows, over, assisted, seconds }, earlier) {
  const { begun, at } = earlier ?? { begun: today(), at: Date.now() };
  return { begun, at, serial, rows, over, assisted, seconds };
}

/**
 * `recordsLeaving` says that a game which was left is marked as over. Version 3 did not mark it.
 * @param {Entries} days
 */
export function historyOf(days) {
  return { kind: KIND, version: VERSION, recordsLeaving: true, days };
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("it is damaged, or cut short");
  }
}

/**
 * Throws an Error that says what is wrong with it.
 * @param {ReturnType<typeof parsed>} found
 * @returns {Entries}
 */
export function readHistory(found) {
  if (found?.version > VERSION) throw new Error("it is from a newer version of the game");
  if (found?.kind !== KIND || !found.days) throw new Error("it holds no daily games");
  for (const [day, entry] of Object.entries(found.days)) {
    if (!isDay(day) || !isEntry(entry)) throw new Error(`“${day.slice(0, 10)}” in it is damaged`);
  }
  return found.days;
}

/** @param {Partial<Record<keyof Entry, unknown>> | null} entry */
function isEntry(entry) {
  const { begun, at, serial, rows, over, assisted, seconds = 0 } = entry ?? {};
  return (
    isDay(begun) &&
    Number.isFinite(at) &&
    (serial === null || Number.isInteger(serial)) &&
    typeof over === "boolean" &&
    typeof assisted === "boolean" &&
    Number.isInteger(seconds) &&
    Number(seconds) >= 0 &&
    Number(seconds) <= MOST_SECONDS &&
    Array.isArray(rows) &&
    rows.length <= DAILY_TRIES &&
    rows.every((row) => /^\["[1-6]{4}","[●○·]{4}"\]$/.test(JSON.stringify(row)))
  );
}
