// Installs `offline.js`, and tells of a new version once that has fetched one.

import { notify } from "./notice.js";

export async function workOffline() {
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      const action = { label: "Reload", run: () => location.reload() };
      if (controlled) notify("version", "A new version is ready. Your save is kept.", { action });
      controlled = true;
    });
    const registration = await workers.register("offline.js");
    // From a home screen, the page may go for weeks without being loaded.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(console.info);
    });
  } catch (error) {
    console.info("The page will not work offline in this browser.", error);
  }
}
