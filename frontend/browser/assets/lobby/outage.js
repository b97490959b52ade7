/** @file Says so while the server cannot be reached. */

import { find } from "../dom.js";
import * as link from "./link.js";

/** A link that is back within this time is not worth a word. */
const GRACE_MS = 1000;

/** @type {number | undefined} */
let timer;

link.on("lost", () => {
  timer ??= setTimeout(() => showOutage(true), GRACE_MS);
});

link.on("opened", () => {
  clearTimeout(timer);
  timer = undefined;
  showOutage(false);
});

/** @param {boolean} down */
function showOutage(down) {
  find("outage", HTMLElement).textContent = down
    ? "No connection to the server. Reconnecting…"
    : "";
  // A move or a name waits for the link, but what is pressed in the lobby would be lost.
  find("lobby", HTMLElement).inert = down;
}
