// What the daily games add up to. As on the handheld, an assisted win keeps a streak as it is.

import { daysAfter, eachDay, FIRST_DAY, today } from "./dates.js";
import { DAILY_TRIES, isFinished, isWon } from "./games.js";

/**
 * `byTries[n - 1]` counts the unassisted wins in n tries.
 * @param {import("./history-format.js").Entries} entries the days that have been begun
 */
export function totals(entries) {
  const sums = { played: 0, won: 0, streak: 0, best: 0, byTries: Array(DAILY_TRIES).fill(0) };
  const now = today();
  const [first = now] = Object.keys(entries)
    .filter((day) => day >= FIRST_DAY)
    .sort();
  let afterUnfinished = false; // such a day joins no two wins until it is won itself
  // With tomorrow, which someone who has traveled west may have played.
  for (const day of eachDay(first, daysAfter(now, 1))) {
    const entry = entries[day];
    const missed = entry ? isLate(day, entry) : day < now;
    if (missed) sums.streak = 0;
    if (!isFinished(entry)) {
      afterUnfinished ||= day < now;
      continue;
    }
    const unaided = isWon(entry) && !entry.assisted;
    sums.played++;
    if (isWon(entry)) sums.won++;
    if (unaided) sums.byTries[entry.rows.length - 1]++;

    if (afterUnfinished || !isWon(entry)) sums.streak = 0;
    if (unaided && !missed) sums.streak++;
    sums.best = Math.max(sums.best, sums.streak);
    afterUnfinished = false;
  }
  return sums;
}

/**
 * @param {string} day
 * @param {import("./history-format.js").Entry} entry
 */
export function isLate(day, entry) {
  return entry.begun > day;
}
