/** @file Tells a screen reader what has happened. */

import { find, make } from "../dom.js";

/** Enough that a move and its instant answer are both read out. */
const SENTENCES_KEPT = 4;

const log = find("announcements", HTMLElement);

/** @param {string} sentence */
export function announce(sentence) {
  log.append(make("p", {}, sentence));
  if (log.childElementCount > SENTENCES_KEPT) log.firstElementChild?.remove();
}

export function clearAnnouncements() {
  log.replaceChildren();
}
