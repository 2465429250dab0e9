// The history of daily games as text. The browser's storage and the file hold the same.

import { isDay } from "./dates.js";
import { DAILY_TRIES } from "./games.js";

/**
 * A day's first game. It was opened on the player's date `begun`, at `at` milliseconds since 1970.
 * @typedef {import("./games.js").Play & {begun: string, at: number}} Entry
 * @typedef {Record<string, Entry>} Entries by day
 */

const KIND = "mastermind daily games";
const VERSION = 1;

/** @param {Entries} days */
export function historyText(days) {
  return JSON.stringify({ kind: KIND, version: VERSION, days });
}

/** @param {string} text */
export function looksLikeHistory(text) {
  return text.trimStart().startsWith("{") && text.includes(KIND);
}

/**
 * Throws an Error that says what is wrong with it.
 * @param {string} text
 * @returns {Entries}
 */
export function readHistory(text) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    throw new Error("it is damaged, or cut short");
  }
  if (found?.version > VERSION) throw new Error("it is from a newer version of the game");
  if (found?.kind !== KIND || !found.days) throw new Error("it holds no daily games");
  for (const [day, entry] of Object.entries(found.days)) {
    if (!isDay(day) || !isEntry(entry)) throw new Error(`“${day.slice(0, 10)}” in it is damaged`);
  }
  return found.days;
}

/** @param {Partial<Record<keyof Entry, unknown>> | null} entry */
function isEntry(entry) {
  const { begun, at, serial, rows, over, assisted } = entry ?? {};
  return (
    isDay(begun) &&
    Number.isFinite(at) &&
    (serial === null || Number.isInteger(serial)) &&
    typeof over === "boolean" &&
    typeof assisted === "boolean" &&
    Array.isArray(rows) &&
    rows.length <= DAILY_TRIES &&
    rows.every((row) => /^\["\d{4}","[●○·]{4}"\]$/.test(JSON.stringify(row)))
  );
}
