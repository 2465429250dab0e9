// Puts the page together.

import { offerBuild } from "./build.js";
import { Calendar } from "./calendar.js";
import { Challenges } from "./challenges.js";
import { today } from "./dates.js";
import { Days } from "./days.js";
import { dialog, guardAgainstDoubleTaps, offerDialog } from "./dialog.js";
import { button, element, focusHandheld } from "./elements.js";
import { Face } from "./face.js";
import { Greeting } from "./greeting.js";
import { Handheld } from "./handheld.js";
import { listenToKeys, POWER, WAKE } from "./keys.js";
import { notify } from "./notice.js";
import { loadPython } from "./runtime.js";
import { SaveFiles } from "./save-file.js";
import { Share } from "./share.js";
import { Store } from "./store.js";
import { DayCard } from "./today.js";
import { workOffline } from "./updates.js";

/** @typedef {import("./keys.js").Input} Input */

export async function start() {
  const loading = loadPython();
  /** @type {Input[]} Keys that come before the firmware is there wait for it. */
  const early = [];
  /** @type {(input: Input) => void} */
  let take = (input) => void early.push(input);
  listenToKeys((input) => take(input));
  guardAgainstDoubleTaps();
  offerBuild();
  offerDialog("help");

  take = assemble(await loading);
  early.forEach(take);
  workOffline();
}

/**
 * Starts the game, and gives the function that takes the player's input.
 * @param {import("./runtime.js").Python} python
 */
function assemble(python) {
  const store = new Store();
  const isFirstVisit = !store.overtaken;
  const days = new Days(python.daily);
  const share = new Share(days);
  const face = new Face(({ games, moved }) => {
    if (games) {
      days.follow(games.current, moved);
      share.follow(games);
    }
    challenges.noteNewPicture(moved);
  });
  const handheld = new Handheld(python, store, face);
  const challenges = new Challenges(handheld, python.read_link);

  const toHandheld = () => {
    focusHandheld();
    greeting.leave();
  };
  const play = (/** @type {string} */ day) => {
    toHandheld();
    challenges.open(days.numberOf(day));
  };
  const learn = () => {
    dialog("help").close();
    toHandheld();
    handheld.openLesson();
    challenges.putAside(days.game); // the lesson ends in a new game
  };
  const greeting = new Greeting(days, isFirstVisit, { learn, play });
  const card = new DayCard(days, { play, share: (day) => share.showDay(day) });
  new Calendar(days, (day) => card.show(day));
  new SaveFiles(handheld, days, python.read_save);
  element("help-lesson").onclick = learn;
  button("help-lesson").disabled = false;

  handheld.wake();
  if (isReload()) handheld.showResultAgain();
  challenges.followLinks();
  followTheTab(handheld);

  return (/** @type {Input} */ { key, pasted, at }) => {
    if (at < challenges.askedAt) return; // it was not meant as the answer
    greeting.leave();
    notify("paste", "");
    if (pasted !== undefined) {
      /** @type {import("./runtime.js").Answer<[string, string]>} */
      const { value: [number, keys] = ["", ""], objection } = JSON.parse(
        python.read_paste(pasted, today()),
      );
      if (objection) notify("paste", `Not pasted. ${objection}.`);
      if (number) challenges.offer(number);
      for (const one of keys) handheld.tap(one);
    } else if (key === POWER) handheld.restart();
    else if (key === WAKE) handheld.wake();
    else if (key) handheld.tap(key);
  };
}

/** @param {Handheld} handheld */
function followTheTab(handheld) {
  element("glass").onclick = () => handheld.wake();
  addEventListener("storage", () => handheld.giveWay());
  addEventListener("focus", () => handheld.wake());
  document.addEventListener("visibilitychange", () =>
    document.hidden ? handheld.pause() : handheld.wake(),
  );
}

/** Or a return to a tab that the browser had put away, as phones do. */
function isReload() {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceNavigationTiming && entry.type !== "navigate";
}
