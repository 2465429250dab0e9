// What the handheld must know of a daily game. `inside/daily.py` takes it.

import { today } from "./dates.js";
import { isFinished } from "./games.js";
import { totals } from "./streaks.js";

const STAYS = "Your daily streak stays.";

/**
 * As JSON: the `cost` of losing, as lines for the screen, and the `guesses` to go on from.
 * @param {import("./days.js").Days} days
 * @param {string} number
 */
export function stakes(days, number) {
  const day = days.dayOfNumber(number);
  if (!day) return "{}";
  const entries = days.all();
  const { rows = [], assisted = false, seconds = 0 } = entries[day] ?? {};
  if (isFinished(entries[day])) return JSON.stringify({ cost: ["This game is practice.", STAYS] });

  const { streak } = totals(entries);
  const begun = days.entry(day)?.begun ?? today();
  const loss = { begun, at: 0, serial: null, rows, over: true, assisted };
  const cost = [`${day === today() ? "Today's" : "That day's"} game will be lost.`];
  if (totals({ ...entries, [day]: loss }).streak < streak) {
    cost.push("It ends your daily", `streak of ${streak}.`);
  } else {
    cost.push(day === today() ? "A loss ends a daily streak." : STAYS);
  }
  return JSON.stringify({ cost, guesses: rows.map(([guess]) => guess), assisted, seconds });
}
