/** @file Reaching a player who is not looking at the page: by screen reader, or in another tab. */

import { find, make } from "../dom.js";

const TITLE = document.title;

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
  setTitlePrefix(null);
}

/** @param {string | null} prefix What the tab's title should say first, if anything. */
export function setTitlePrefix(prefix) {
  document.title = prefix ? `● ${prefix} · ${TITLE}` : TITLE;
}
