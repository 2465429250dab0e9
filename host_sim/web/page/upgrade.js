// Brings what version 3 has stored in this browser up to date.

import { continues, isFinished } from "./games.js";
import { Slot, StoredList } from "./storage.js";
import { isSave } from "./store.js";

/**
 * @param {import("./handheld.js").Handheld} handheld
 * @param {import("./days.js").Days} days
 */
export function upgradeStorage(handheld, days) {
  const replaced = new Slot("replaced"); // the one save that its Undo brought back
  const earlier = replaced.read() ?? "";
  if (isSave(earlier)) {
    new StoredList("undo").write([{ save: earlier, days: {} }]);
    replaced.write("");
  }

  // It did not record that a game was left. It showed as lost any that was not in a save.
  const entries = Object.entries(days.all());
  if (!entries.length || JSON.parse(new Slot("days").read() ?? "{}").recordsLeaving) return;
  const saves = [new Slot("save").read() ?? "", earlier];
  const kept = saves.filter(isSave).map((save) => handheld.describe(save).games.current);
  const left = entries.filter(
    ([day, entry]) =>
      !isFinished(entry) &&
      !kept.some((game) => game?.number === days.numberOf(day) && continues(game, entry)),
  );
  days.change(Object.fromEntries(left.map(([day, entry]) => [day, { ...entry, over: true }])));
}
