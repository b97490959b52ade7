/** @file The player's own finished games, each of which opens its review. */

import { find, make, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { KeyedList } from "./keyed-list.js";
import * as link from "./link.js";
import { openReview } from "./review.js";
import { onShow } from "./screens.js";
import { myMark, onDraw, state, update, withSidesAsNow } from "./state.js";
import * as words from "./words.js";

/** @import {Row} from "./keyed-list.js" */
/** @import {Game} from "./protocol.js" */

/** As many as the server sends at once. */
const PAGE_LENGTH = 10;

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const list = new KeyedList(find("game-list", HTMLUListElement), makeRow);
const newer = find("games-newer", HTMLButtonElement);
const older = find("games-older", HTMLButtonElement);

onPress(find("open-games", HTMLButtonElement), () => turnTo(0));
onPress(find("close-games", HTMLButtonElement), () => update({ place: { screen: "lobby" } }));
onPress(newer, () => {
  const { offset = 0, total = 0 } = state.games ?? {};
  const lastPage = Math.floor((total - 1) / PAGE_LENGTH) * PAGE_LENGTH;
  turnTo(Math.min(offset - PAGE_LENGTH, lastPage));
});
onPress(older, () => turnTo((state.games?.offset ?? 0) + PAGE_LENGTH));

onShow("games", () => {
  if (state.place.screen === "games") link.send("list_games", { offset: state.place.offset });
});
link.on("games", (games) => update({ games }));

onDraw(() => {
  const { games = [], offset = 0, total = 0 } = state.games ?? {};
  list.show(games.map(withSidesAsNow));
  find("games-empty", HTMLElement).hidden = state.games?.games.length !== 0;
  const tooFar = `The list does not go back this far: you have finished ${words.count(total, "game")}.`;
  setText("games-empty", total > 0 ? tooFar : "You have not finished a game in this season.");
  find("games-pager", HTMLElement).hidden = games.length === total;
  newer.disabled = offset === 0;
  older.disabled = offset + PAGE_LENGTH >= total;
});

/** @param {number} offset */
function turnTo(offset) {
  update({ place: { screen: "games", offset: Math.max(0, offset) } });
  scrollTo(0, 0);
}

/**
 * @param {Game} game
 * @returns {Row<Game>}
 */
function makeRow(game) {
  const opponent = make("bdi");
  const details = make("span", { class: "faint" });
  const label = `Review game ${game.id}`;
  const review = make("button", { "data-needs": "link", "aria-label": label }, "Review");
  onPress(review, () => openReview(game));
  review.hidden = game.moves.length === 0;
  const text = make("p", {}, make("span", { class: "name" }, "Against ", opponent), details);
  return {
    element: make("li", {}, text, review),
    update(latest) {
      game = latest;
      setText(opponent, words.side(myMark(game) === "X" ? game.o : game.x));
      const length = words.count(game.moves.length, "move");
      const date = game.started ? [DATE.format(new Date(game.started))] : [];
      const retry = game.retry ? ["Retry"] : [];
      setText(
        details,
        [...retry, words.outcome(game), words.rules(game), length, ...date].join(" · "),
      );
    },
  };
}
