/** @file Which of the page's screens is showing. Each is an element with the screen's name as id. */

import { find } from "../dom.js";

const SCREENS = /** @type {const} */ ([
  "sign-in",
  "lobby",
  "scoreboard",
  "games",
  "review",
  "game",
]);

/** @typedef {typeof SCREENS[number]} Screen */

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
    scrollTo(0, 0);
    focusScreen();
  }
  events.dispatchEvent(new Event(screen));
}

/** After a reconnect, a list or a review stays open. */
export function showAgainOrLobby() {
  show(current === null || current === "sign-in" || current === "game" ? "lobby" : current);
}

/** For when the element that has the focus goes away. */
export function focusScreen() {
  if (current) find(`${current}-start`, HTMLElement).focus({ preventScroll: true });
}
