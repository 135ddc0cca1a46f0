/** Keeps the site for use without a network. */

import { hasNoOrigin, isSingleFile } from "./assets";

const workers = isSingleFile || hasNoOrigin ? undefined : navigator.serviceWorker;

// The browser looks for an update as the page loads, and may have one before anything is drawn.
const update = new Promise((ready) => {
  let hasVersion = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", (event) => {
    if (hasVersion) ready(event);
    hasVersion = true;
  });
});

/** Calls `updated` when a newer version is ready and a reload would start it. */
export function keepOffline(updated: () => void) {
  update.then(updated);
  // It is refused where storage is blocked, and the page then says that it is not saving.
  workers?.register("service-worker.js").catch(() => {});
}
