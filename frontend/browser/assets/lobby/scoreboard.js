/** @file The scoreboard, a window over the lobby that keeps itself up to date. */

import { find, make } from "../dom.js";
import { isMe } from "./account.js";
import * as link from "./link.js";
import { PagedList } from "./paged-list.js";

/** @import {Score} from "./protocol.js" */

const PAGE_LENGTH = 10;

const dialog = find("scoreboard", HTMLDialogElement);
const pages = new PagedList("scores", PAGE_LENGTH, (page) => link.send("list_scores", page));

find("open-scoreboard", HTMLButtonElement).addEventListener("click", () => {
  dialog.showModal();
  pages.refresh();
});
find("close-scoreboard", HTMLButtonElement).addEventListener("click", () => dialog.close());

link.on("lists_changed", () => dialog.open && pages.refresh());
link.on("signed_in", () => dialog.open && pages.refresh());

link.on("scores", (page) => {
  pages.showPlace(page);
  find("scores", HTMLTableSectionElement).replaceChildren(...page.scores.map(row));
  find("scores-empty", HTMLElement).hidden = page.total > 0;
});

/** @param {Score} score */
function row({ id, rank, name, points, played, won, drawn, lost, left }) {
  const number = (/** @type {number} */ value) => make("td", {}, String(value));
  return make(
    "tr",
    isMe(id) ? { "aria-current": "true" } : {},
    number(rank),
    make("th", { scope: "row" }, make("bdi", {}, name)),
    ...[points, played, won, drawn, lost, left].map(number),
  );
}
