/** @file Which of the page's screens is showing. Each is an element with the screen's name as id. */

import { find } from "../dom.js";
import { onDraw, state } from "./state.js";

/** @import {Place} from "./address.js" */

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

/** @type {{screen: Screen | null, place: Place | null}} */
let drawn = { screen: null, place: null };

/** @type {Element | null} */
let lastFocused = null;

/** @returns {Screen | null} Null after a reload, until the server has answered. */
export function currentScreen() {
  if (!state.me) return state.isResuming ? null : "sign-in";
  return state.play ? "game" : state.place.screen;
}

/** @param {Screen} screen */
export function isShowing(screen) {
  return currentScreen() === screen;
}

/**
 * Calls `ask` whenever the screen needs its data from the server: when it opens, and each time that
 * the state's `place` is set while it is open, as it is after a reconnect.
 * @param {Screen} screen
 * @param {() => void} ask
 */
export function onShow(screen, ask) {
  events.addEventListener(`show ${screen}`, ask);
}

/**
 * @param {Screen} screen
 * @param {() => void} listener
 */
export function onHide(screen, listener) {
  events.addEventListener(`hide ${screen}`, listener);
}

function focusScreen() {
  if (!drawn.screen) return;
  const start = find(`${drawn.screen}-start`, HTMLElement);
  start.focus({ preventScroll: true });
}

// When the control that has the focus goes, is hidden or is disabled, the title over it takes that.
addEventListener("focusin", () => (lastFocused = document.activeElement));
new MutationObserver(() => {
  const hasGone =
    !lastFocused?.isConnected || lastFocused.matches(":disabled, [hidden], [hidden] *");
  if (!hasGone || ![lastFocused, document.body].includes(document.activeElement)) return;
  const popupTitle = document.querySelector(":modal [autofocus]");
  if (popupTitle instanceof HTMLElement) popupTitle.focus();
  else focusScreen();
}).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "disabled"],
});

onDraw(() => {
  const earlier = drawn;
  drawn = { screen: currentScreen(), place: state.place };
  if (drawn.screen !== earlier.screen) {
    for (const name of SCREENS) find(name, HTMLElement).hidden = name !== drawn.screen;
    document.documentElement.dataset.screen = drawn.screen ?? "";
    scrollTo(0, 0);
    focusScreen();
    events.dispatchEvent(new Event(`hide ${earlier.screen}`));
  }
  if (drawn.screen !== earlier.screen || drawn.place !== earlier.place) {
    events.dispatchEvent(new Event(`show ${drawn.screen}`));
  }
});
