// What the daily games add up to. As on the handheld, an assisted win keeps a streak as it is.

import { daysAfter, eachDay, FIRST_DAY, today } from "./dates.js";
import { DAILY_TRIES } from "./games.js";

/**
 * `byTries[n - 1]` counts the unassisted wins in n tries.
 * @param {import("./days.js").Days} days
 */
export function totals(days) {
  const sums = { played: 0, won: 0, streak: 0, best: 0, byTries: Array(DAILY_TRIES).fill(0) };
  const now = today();
  const played = Object.keys(days.all()).filter((day) => day >= FIRST_DAY);
  const [first = now] = played.sort();
  // With tomorrow, which someone who has traveled west may have played.
  for (const day of eachDay(first, daysAfter(now, 1))) {
    const entry = days.entry(day);
    const outcome = days.outcome(day);
    const unaided = outcome === "won" && !entry?.assisted;
    if (outcome === "won" || outcome === "lost") sums.played++;
    if (outcome === "won") sums.won++;
    if (entry && unaided) sums.byTries[entry.rows.length - 1]++;

    const missed = outcome === "not played" ? day < now : entry && isLate(day, entry);
    if (missed || outcome === "lost") sums.streak = 0;
    else if (unaided) sums.streak++;
    sums.best = Math.max(sums.best, sums.streak);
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
