/**
 * @file Says so while the server cannot be reached or cannot save, and disables the controls that
 * cannot work then. Those have `data-needs="link"`, or `"disk"` if they need both. One with
 * `data-idle` has nothing to do just now, and is disabled too.
 */

import { setText } from "../dom.js";
import { onSignOut } from "./account.js";
import * as link from "./link.js";
import { thisTab } from "./storage.js";

/** A link that is back within this time gets no banner. */
const BANNER_DELAY_MS = 1000;

const NO_LINK = "No connection to the server. Reconnecting…";
const NO_DISK = "The server cannot save, so games are paused. Tell the host.";

/** @type {number | undefined} */
let bannerTimer;
let isLongDown = false;
let isPaused = false;

link.on("lost", linkIsDown);
link.on("opened", () => {
  clearTimeout(bannerTimer);
  [bannerTimer, isLongDown] = [undefined, false];
  update();
});

// If the lobby is paused, a message of its own follows.
link.on("signed_in", () => setPaused(false));
link.on("paused", ({ paused }) => setPaused(paused));
link.on("error", ({ code }) => code === "not_saved" && thisTab().token && setPaused(true));
onSignOut(() => setPaused(false));

// Pop-ups and rows bring new controls, and each pop-up a banner of its own.
new MutationObserver(update).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-idle"],
});
linkIsDown();

function linkIsDown() {
  bannerTimer ??= setTimeout(() => {
    isLongDown = true;
    update();
  }, BANNER_DELAY_MS);
  update();
}

/** @param {boolean} paused */
function setPaused(paused) {
  isPaused = paused;
  update();
}

function update() {
  const text = isLongDown ? NO_LINK : isPaused ? NO_DISK : "";
  for (const banner of document.querySelectorAll(".outage")) setText(banner, text);
  for (const control of document.querySelectorAll("[data-needs]")) {
    const needsDisk = control.getAttribute("data-needs") === "disk";
    // Unlike `disabled`, this leaves the focus where it is.
    const cannotWork = !link.isUp() || (needsDisk && isPaused) || control.hasAttribute("data-idle");
    control.setAttribute("aria-disabled", String(cannotWork));
  }
}
