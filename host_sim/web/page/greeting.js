// Shows at a glance how today's game stands: on its button, and in a greeting until the first key.

import { today } from "./dates.js";
import { element, reveal, write } from "./elements.js";
import { totals } from "./streaks.js";
import { outcomeInWords } from "./today.js";

export class Greeting {
  #days;
  #isFirstVisit;
  #day = today();
  #wasPlaying = false;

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
    const outcome = this.#days.outcome(today());
    const { streak } = totals(this.#days);
    const words = outcomeInWords(this.#days, today());
    const state = streak ? `${words} · streak ${streak}` : words;
    element("open-today").dataset.outcome = outcome;
    write("today-state", state);

    const waiting = streak ? `Streak: ${streak}. Keep it up!` : "A new secret is ready.";
    const later = outcome === "not played" ? waiting : `Today: ${state.toLowerCase()}`;
    write("greeting-text", this.#isFirstVisit ? "New here?" : later);
    reveal("greeting-lesson", this.#isFirstVisit);
    reveal("greeting-play", outcome === "not played");
    if (this.#wasPlaying && outcome === "won") reveal("greeting", true); // with the new streak
    this.#wasPlaying = outcome === "in progress";
  }
}
