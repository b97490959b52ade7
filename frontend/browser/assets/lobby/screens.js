/** @file Which of the page's three screens is showing. */

import { find } from "../dom.js";

/** @typedef {"sign-in" | "lobby" | "game"} Screen */

/** @type {Screen[]} */
const SCREENS = ["sign-in", "lobby", "game"];

const events = new EventTarget();

/** @type {Screen | null} */
let current = null;

/** @param {Screen} screen */
export function isShowing(screen) {
  return current === screen;
}

/**
 * Calls `listener` each time the screen is shown, even if it was showing already.
 * @param {Screen} screen
 * @param {() => void} listener
 */
export function onShow(screen, listener) {
  events.addEventListener(screen, listener);
}

/** @param {Screen} screen */
export function show(screen) {
  if (current !== screen) {
    current = screen;
    for (const name of SCREENS) find(name, HTMLElement).hidden = name !== screen;
    // Focus would otherwise be lost with the old screen.
    find(`${screen}-start`, HTMLElement).focus();
    scrollTo(0, 0);
  }
  events.dispatchEvent(new Event(screen));
}
