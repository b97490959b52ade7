/**
 * @file Says so while the server cannot be reached or cannot save, and disables the controls that
 * cannot work then. Those have `data-needs="link"`, or `"disk"` if they need both. One with
 * `data-idle` has nothing to do just now, and is disabled too.
 */

import { setText } from "../dom.js";
import * as link from "./link.js";
import { onDraw, state, update } from "./state.js";

/** A link that is back within this time gets no banner. */
const BANNER_DELAY_MS = 1000;

const NO_LINK = "No connection to the server. Reconnecting…";
const NO_DISK = "The server cannot save, so games are paused. Tell the host.";

/** @type {number | undefined} */
let bannerTimer;
let isLongDown = false;

link.on("lost", () => {
  update({ lostAt: state.lostAt ?? performance.now() });
  startBannerTimer();
});

link.on("opened", () => {
  clearTimeout(bannerTimer);
  bannerTimer = undefined;
  isLongDown = false;
  draw();
});

// If the disk is failing, a message of its own follows.
link.on("signed_in", () => update({ lostAt: null, diskFailing: false }));
link.on("paused", ({ paused: diskFailing }) => update({ diskFailing }));
link.on("error", ({ code }) => code === "not_saved" && state.me && update({ diskFailing: true }));

onDraw(draw);
// Pop-ups and rows bring new controls, and each pop-up a banner of its own.
new MutationObserver(draw).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-idle"],
});
startBannerTimer();

function startBannerTimer() {
  bannerTimer ??= setTimeout(() => {
    isLongDown = true;
    draw();
  }, BANNER_DELAY_MS);
}

function draw() {
  const text = isLongDown ? NO_LINK : state.diskFailing ? NO_DISK : "";
  for (const banner of document.querySelectorAll(".outage")) setText(banner, text);
  for (const control of document.querySelectorAll("[data-needs]")) {
    const lacksDisk = control.getAttribute("data-needs") === "disk" && state.diskFailing;
    // Unlike `disabled`, this leaves the focus where it is.
    const cannotWork = !link.isUp() || lacksDisk || control.hasAttribute("data-idle");
    control.setAttribute("aria-disabled", String(cannotWork));
  }
}
