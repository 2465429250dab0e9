// The calendar of daily games, a month at a time.

import { daysAfter, eachDay, FIRST_DAY, inWords, today } from "./dates.js";
import { dialog } from "./dialog.js";
import { button, element, make, write } from "./elements.js";
import { outcomeOf } from "./games.js";

/** Beside the color, for those who cannot tell the colors apart. */
const SIGNS = { "not played": "", "in progress": "…", won: "✓", lost: "✕" };

export class Calendar {
  #days;
  #choose;
  /** The first day of the month on show. */
  #first = FIRST_DAY;

  /**
   * @param {import("./days.js").Days} days
   * @param {(day: string) => void} choose
   */
  constructor(days, choose) {
    this.#days = days;
    this.#choose = choose;
    element("today-calendar").onclick = () => {
      dialog("today").close();
      this.#turnTo(today());
      dialog("calendar").showModal();
    };
    element("month-before").onclick = () => this.#turnTo(daysAfter(this.#first, -1));
    element("month-after").onclick = () => this.#turnTo(daysAfter(this.#first, 31));
    days.addEventListener("change", () => dialog("calendar").open && this.#turnTo(this.#first));
  }

  /** @param {string} day any of the month's */
  #turnTo(day) {
    this.#first = firstOfMonth(day);
    const last = daysAfter(firstOfMonth(daysAfter(this.#first, 31)), -1);
    write("month", inWords(day, { month: "long", year: "numeric" }));
    button("month-before").disabled = this.#first <= FIRST_DAY;
    button("month-after").disabled = last >= today();
    const cells = Array.from(eachDay(this.#first, last), (one) => this.#cell(one));
    cells[0].style.gridColumnStart = `${1 + new Date(this.#first).getUTCDay()}`;
    element("month-days").replaceChildren(...cells);
  }

  /** @param {string} day */
  #cell(day) {
    const toCome = day > today();
    const outcome = toCome ? "not played" : outcomeOf(this.#days.entry(day));
    const cell = make("button", `${Number(day.slice(8))}`, make("small", SIGNS[outcome]));
    Object.assign(cell.dataset, { day, outcome });
    cell.disabled = toCome;
    cell.ariaLabel = `${inWords(day)}: ${toCome ? "still to come" : outcome}`;
    if (day === today()) cell.ariaCurrent = "date";
    cell.onclick = () => {
      dialog("calendar").close();
      this.#choose(day);
    };
    return cell;
  }
}

/** @param {string} day */
function firstOfMonth(day) {
  return `${day.slice(0, 8)}01`;
}
