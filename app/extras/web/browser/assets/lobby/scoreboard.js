/** @file The scoreboard, which keeps itself up to date. */

import { find, make, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { onSignOut } from "./account.js";
import * as link from "./link.js";
import { PagedList } from "./paged-list.js";
import { isShowing, onShow } from "./screens.js";
import { asNow, isMe, onDraw, state, update } from "./state.js";
import * as words from "./words.js";

/** @import {Score} from "./protocol.js" */

const PAGE_LENGTH = 10;

const pages = new PagedList("scores", PAGE_LENGTH, (page) => link.send("list_scores", page));

const open = () => update({ place: { screen: "scoreboard" } });
const close = () => update({ place: { screen: "lobby" } });

onPress(find("open-scoreboard", HTMLButtonElement), open);
onPress(find("close-scoreboard", HTMLButtonElement), close);
find("scoreboard", HTMLElement).addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
});

onShow("scoreboard", () => pages.refresh());
link.on("lists_changed", () => isShowing("scoreboard") && pages.refresh());
onSignOut(() => pages.reset());

link.on("scores", (scores) => {
  pages.showRange(scores);
  update({ scores });
});

onDraw(() => {
  const { scores = [], you, total } = (isShowing("scoreboard") && state.scores) || {};
  find("scores", HTMLTableSectionElement).replaceChildren(...scores.map(asNow).map(makeRow));
  setText("my-rank", you ? `Your rank is ${you.rank}, with ${words.points(you.points)}.` : "");
  find("scores-empty", HTMLElement).hidden = total !== 0;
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
