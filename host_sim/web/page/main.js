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
import { isOnHomeScreen, offerBackup, offerToLoad } from "./reminders.js";
import { loadPython } from "./runtime.js";
import { SaveFiles } from "./save-file.js";
import { Share } from "./share.js";
import { stakes } from "./stakes.js";
import { Store } from "./store.js";
import { DayCard } from "./today.js";
import { workOffline } from "./updates.js";
import { upgradeStorage } from "./upgrade.js";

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
  const face = new Face((seen) => {
    if (seen.move) days.record(seen.move);
    if (seen.move?.game?.over) remind();
    if (seen.games) {
      share.follow(seen.games);
      greeting.follow(seen.games);
    }
    challenges.follow(seen);
  });
  const handheld = new Handheld(python, store, face);
  const challenges = new Challenges(handheld, days, python.read_link);
  const files = new SaveFiles(handheld, days);
  const remind = () => offerBackup(days, () => files.backUp());
  upgradeStorage(handheld, days);
  python.know_days((number) => stakes(days, number));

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
    challenges.putAside(); // the lesson can end in a new game
    handheld.openLesson();
  };
  const greeting = new Greeting(days, isFirstVisit, { learn, play });
  const card = new DayCard(days, { play, share: (day) => share.showDay(day) });
  new Calendar(days, (day) => card.show(day));
  element("help-lesson").onclick = learn;
  button("help-lesson").disabled = false;

  handheld.wake();
  if (isReload()) handheld.showResultAgain();
  remind();
  if (isOnHomeScreen() && !Object.keys(days.all()).length) {
    if (!handheld.describe(store.save).contents.length) offerToLoad(() => files.chooseFile());
  }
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
