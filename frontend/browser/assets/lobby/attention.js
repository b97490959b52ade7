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

/** @param {string | null} news What the tab's title should say first, if anything. */
export function flag(news) {
  document.title = news ? `● ${news} · ${TITLE}` : TITLE;
}
