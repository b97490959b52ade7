/** @file The player's own finished games, each of which opens its review. */

import { find, make } from "../dom.js";
import { onPress } from "../presses.js";
import { myMark, onSignOut } from "./account.js";
import * as link from "./link.js";
import { openReview } from "./review.js";
import { onShow, show } from "./screens.js";
import * as words from "./words.js";

/** @import {Game} from "./protocol.js" */

/** As many as the server sends at once. */
const PAGE_LENGTH = 10;

const list = find("game-list", HTMLUListElement);
const [newer, older] = ["games-newer", "games-older"].map((id) => find(id, HTMLButtonElement));

let offset = 0;

onPress(find("open-games", HTMLButtonElement), () => turnTo(0));
onPress(find("close-games", HTMLButtonElement), () => show("lobby"));
onPress(newer, () => turnTo(offset - PAGE_LENGTH));
onPress(older, () => turnTo(offset + PAGE_LENGTH));
onShow("games", () => link.send("list_games", { offset }));
onSignOut(() => list.replaceChildren());

link.on("games", ({ games, total }) => {
  list.replaceChildren(...games.map(makeRow));
  find("games-empty", HTMLElement).hidden = total > 0;
  find("games-pager", HTMLElement).hidden = total <= PAGE_LENGTH;
  [newer.disabled, older.disabled] = [offset === 0, offset + PAGE_LENGTH >= total];
});

/** @param {number} wanted */
function turnTo(wanted) {
  offset = Math.max(0, wanted);
  show("games");
}

/** @param {Game} game */
function makeRow(game) {
  const opponent = words.side(myMark(game) === "X" ? game.o : game.x);
  const review = make(
    "button",
    { "data-needs": "link", "aria-label": `Review game ${game.id}` },
    "Review",
  );
  onPress(review, () => openReview(game));
  const details = `${words.outcome(game)} · ${words.rules(game)} · ${game.moves.length} moves`;
  const text = make(
    "p",
    {},
    make("span", { class: "name" }, "Against ", make("bdi", {}, opponent)),
    make("span", { class: "faint" }, details),
  );
  return make("li", {}, text, review);
}
