/** @file The scoreboard, which keeps itself up to date. */

import { find, make } from "../dom.js";
import { onPress } from "../presses.js";
import { isMe, onSignOut } from "./account.js";
import * as link from "./link.js";
import { PagedList } from "./paged-list.js";
import { isShowing, onShow, show } from "./screens.js";
import * as words from "./words.js";

/** @import {Score} from "./protocol.js" */

const PAGE_LENGTH = 10;

const rows = find("scores", HTMLTableSectionElement);
const myRank = find("my-rank", HTMLElement);
const empty = find("scores-empty", HTMLElement);
const pages = new PagedList("scores", PAGE_LENGTH, (page) => link.send("list_scores", page));

onPress(find("open-scoreboard", HTMLButtonElement), () => show("scoreboard"));
onPress(find("close-scoreboard", HTMLButtonElement), () => show("lobby"));
find("scoreboard", HTMLElement).addEventListener("keydown", (event) => {
  if (event.key === "Escape") show("lobby");
});

onShow("scoreboard", () => pages.refresh());
link.on("lists_changed", () => isShowing("scoreboard") && pages.refresh());

link.on("scores", (page) => {
  pages.showRange(page);
  rows.replaceChildren(...page.scores.map(makeRow));
  myRank.textContent = `Your rank is ${page.you.rank}, with ${words.points(page.you.points)}.`;
  empty.hidden = page.total > 0;
});

onSignOut(() => {
  pages.reset();
  rows.replaceChildren();
  [myRank.textContent, empty.hidden] = ["", true];
});

/** @param {Score} score */
function makeRow({ id, rank, name, points, played, won, drawn, lost, left }) {
  const number = (/** @type {number} */ value) => make("td", {}, String(value));
  return make(
    "tr",
    isMe(id) ? { "aria-current": "true" } : {},
    number(rank),
    make("th", { scope: "row" }, make("bdi", {}, name)),
    ...[points, played, won, drawn, lost, left].map(number),
  );
}
