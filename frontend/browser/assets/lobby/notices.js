/**
 * @file Messages that only tell. They stand above the screen in a row of their own, so they cover
 * nothing, and they never take the focus.
 */

import { find, make } from "../dom.js";
import { announce } from "./announcer.js";
import { focusScreen } from "./screens.js";

const MAX_SHOWN = 3;

const tray = find("notices", HTMLElement);

/**
 * Shows a notice, in place of any earlier one with the same key.
 * @param {string} title
 * @param {string} text
 * @param {string} key
 */
export function notify(title, text, key = text) {
  const ok = make("button", {}, "OK");
  const notice = make(
    "dialog",
    { open: "", class: "card notice", "aria-label": title, "data-key": key },
    make("p", {}, make("strong", {}, title), " ", text),
    ok,
  );
  ok.addEventListener("click", () => remove(notice));
  remove(findNotice(key));
  if (tray.childElementCount === MAX_SHOWN) remove(tray.children[0]);
  tray.append(notice);
  announce(`${title}. ${text}`);
}

/** @param {string} key */
export function findNotice(key) {
  return [...tray.children].find((notice) => notice.getAttribute("data-key") === key);
}

export function clearNotices() {
  [...tray.children].forEach(remove);
}

/** @param {Element | undefined} notice */
function remove(notice) {
  if (notice?.contains(document.activeElement)) focusScreen();
  notice?.remove();
}
