// Shows at a glance how today's game stands: on its button, and in a greeting until the first key.

import { today } from "./dates.js";
import { element, reveal, write } from "./elements.js";
import { outcomeInWords, outcomeOf } from "./games.js";
import { totals } from "./streaks.js";

export class Greeting {
  #days;
  #isFirstVisit;
  #day = today();
  #wasPlaying = false;
  /** @type {import("./handheld.js").Games | undefined} */
  #games;

  /**
   * @param {import("./days.js").Days} days
   * @param {boolean} isFirstVisit
   * @param {{learn: () => void, play: (day: string) => void}} actions
   */
  constructor(days, isFirstVisit, { learn, play }) {
    this.#days = days;
    this.#isFirstVisit = isFirstVisit;
    element("greeting-lesson").onclick = learn;
    element("greeting-play").onclick = () => play(today());
    days.addEventListener("change", () => this.#draw());
    // No event tells of midnight, or of a new time zone.
    setInterval(() => this.#watchTheDate(), 1000);
    reveal("greeting", true);
    this.#draw();
  }

  /** @param {import("./handheld.js").Games} games */
  follow(games) {
    this.#games = games;
    this.#draw();
  }

  leave() {
    this.#isFirstVisit = false;
    reveal("greeting", false);
  }

  #watchTheDate() {
    if (today() === this.#day) return;
    this.#day = today();
    reveal("greeting", true);
    this.#days.dispatchEvent(new Event("change"));
  }

  #draw() {
    const entry = this.#days.entry(today());
    const outcome = outcomeOf(entry);
    const { streak } = totals(this.#days.all());
    const words = outcomeInWords(entry);
    const state = streak ? `${words} · streak ${streak}` : words;
    element("open-today").dataset.outcome = outcome;
    write("today-state", state);

    const { current = null, underway = false } = this.#games ?? {};
    const isOpen = underway && this.#days.dayOf(current) === today();
    let text = "A new secret is ready.";
    if (underway) text = isOpen ? "This is today’s game." : "Your game is under way.";
    if (streak && !isOpen) text = `Streak: ${streak}. Keep it up!`;
    if (outcome !== "not played") text = `Today: ${state.toLowerCase()}`;
    write("greeting-text", this.#isFirstVisit ? "New here?" : text);
    reveal("greeting-lesson", this.#isFirstVisit);
    reveal("greeting-play", !isOpen && (outcome === "not played" || outcome === "in progress"));
    write("greeting-label", outcome === "in progress" ? "Continue" : "Play today’s");
    if (this.#wasPlaying && outcome === "won") reveal("greeting", true); // with the new streak
    this.#wasPlaying = outcome === "in progress";
  }
}
