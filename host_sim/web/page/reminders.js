// Offers a backup where a browser may lose the player's state, or has started without it.

import { notify } from "./notice.js";
import { askToKeepStorage, Slot } from "./storage.js";
import { totals } from "./streaks.js";

const offered = new Slot("backup-offered");

/**
 * Safari may clear a site's storage after seven days without a visit. This says so once.
 * @param {import("./days.js").Days} days
 * @param {() => void} run downloads the backup
 */
export async function offerBackup(days, run) {
  if (offered.read() || !totals(days.all()).streak) return;
  if ((await askToKeepStorage()) || offered.read()) return;
  offered.write("yes");
  const reason = "After a week away, this browser may erase your streak.";
  notify("backup", reason, { action: { label: "Back up", run } });
}

/** A player who has made a backup needs no telling. */
export function noteBackup() {
  offered.write("yes");
  notify("backup", "");
}

/** There, Safari gives the page a storage of its own, which starts empty. */
export function isOnHomeScreen() {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
}

/** @param {() => void} run asks for the file */
export function offerToLoad(run) {
  const words = "Played in your browser? Bring its backup here, from Save.";
  notify("home screen", words, { action: { label: "Load it", run } });
}
