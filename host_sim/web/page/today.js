// The dialog for a day's game: its result, the streak, and the way to play it.

import { inWords, timeUntilTomorrow, today } from "./dates.js";
import { dialog, offerDialog } from "./dialog.js";
import { element, make, reveal, write } from "./elements.js";
import { isFinished, outcomeInWords, outcomeOf } from "./games.js";
import { isLate, totals } from "./streaks.js";

/** @typedef {import("./days.js").Days} Days */

/** @type {Record<string, string>} */
const PEGS = { "●": "peg red", "○": "peg", "·": "peg none" };

export class DayCard {
  #days;
  /** The day on show. With none it is today, whichever that is by now. */
  #chosen = "";

  /**
   * @param {Days} days
   * @param {{play: (day: string) => void, share: (day: string) => void}} actions
   */
  constructor(days, { play, share }) {
    this.#days = days;
    offerDialog("today", () => this.#prepare(""));
    days.addEventListener("change", () => dialog("today").open && this.#draw());
    setInterval(() => dialog("today").open && write("today-wait", timeUntilTomorrow()), 1000);
    for (const [id, action] of Object.entries({ "today-play": play, "today-share": share })) {
      element(id).onclick = () => {
        dialog("today").close();
        action(this.#day);
      };
    }
  }

  /** @param {string} day */
  show(day) {
    this.#prepare(day === today() ? "" : day);
    dialog("today").showModal();
  }

  get #day() {
    return this.#chosen || today();
  }

  /** @param {string} day */
  #prepare(day) {
    this.#chosen = day;
    this.#draw();
  }

  #draw() {
    const day = this.#day;
    const entry = this.#days.entry(day);
    const outcome = outcomeOf(entry);
    const done = isFinished(entry);
    write("today-title", this.#chosen ? "An earlier game" : "Today’s game");
    write("today-date", inWords(day, { dateStyle: "full" }));
    write("today-outcome", outcomeInWords(entry));
    element("today-grid").replaceChildren(...(entry?.rows ?? []).map(([, marks]) => pegs(marks)));
    write("today-remark", remark(day, outcome === "not played" ? undefined : entry));
    write("today-wait", timeUntilTomorrow());
    write("today-number", this.#days.numberOf(day));
    write("today-play", done ? "Practice" : outcome === "in progress" ? "Continue" : "Play it");
    element("today-result").dataset.outcome = outcome;
    element("today-play").classList.toggle("first", !done);
    element("today-play").autofocus = !done;
    reveal("today-share", done);
    reveal("today-next", done && !this.#chosen);
    const tries = outcome === "won" && !entry?.assisted ? entry?.rows.length : 0;
    drawTotals(totals(this.#days.all()), tries);
  }
}

/**
 * @param {string} day
 * @param {import("./history-format.js").Entry | undefined} played
 */
function remark(day, played) {
  if (played) return isLate(day, played) ? "Played late, so it is part of no streak." : "";
  if (day < today()) return "A day that is played late does not mend a streak.";
  return "Everyone gets the same secret. Your first game is your result.";
}

/** @param {string} marks */
function pegs(marks) {
  const peg = (/** @type {string} */ mark) =>
    Object.assign(make("span"), { className: PEGS[mark] });
  return make("div", ...Array.from(marks, peg));
}

/**
 * @param {ReturnType<typeof totals>} sums
 * @param {number | undefined} tries the bar to pick out
 */
function drawTotals(sums, tries) {
  for (const name of /** @type {const} */ (["played", "won", "streak", "best"])) {
    write(`total-${name}`, `${sums[name]}`);
  }
  const most = Math.max(...sums.byTries);
  const bars = sums.byTries.map((count, at) => {
    const bar = make("li", make("b", count ? `${count}` : ""), make("span", `${at + 1}`));
    bar.ariaLabel = `${count} won in ${at + 1}`;
    bar.classList.toggle("latest", at + 1 === tries);
    bar.style.setProperty("--part", `${count / (most || 1)}`);
    return bar;
  });
  element("histogram").replaceChildren(...bars);
  reveal("tries", most > 0);
}
