/** @file Every game of the season. One that is in progress can be stopped. */

import { find, make, setText } from "../dom.js";
import { KeyedList } from "../lobby/keyed-list.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState, refresh, wanted } from "./api.js";

/** @import {Row} from "../lobby/keyed-list.js" */
/** @import {Game} from "../lobby/protocol.js" */

/** As many as the server sends at once. */
const PAGE_LENGTH = 10;

const [live, finished] = ["live", "finished"].map(
  (id) => new KeyedList(find(id, HTMLElement), makeRow),
);
const [newer, older] = ["newer", "older"].map((id) => find(id, HTMLButtonElement));

onPress(newer, () => turnBy(-PAGE_LENGTH));
onPress(older, () => turnBy(PAGE_LENGTH));

onState((state) => {
  if (!state) return;
  const { offset, total, rows } = state.finished;
  setText("live-count", String(state.live.total));
  setText("finished-count", String(total));
  live.show(state.live.rows);
  finished.show(rows);
  // A new season empties the list.
  if (offset >= total) wanted.games_offset = 0;
  find("finished-pager", HTMLElement).hidden = total <= PAGE_LENGTH;
  [newer.disabled, older.disabled] = [offset === 0, offset + PAGE_LENGTH >= total];
});

/** @param {number} games */
function turnBy(games) {
  wanted.games_offset = Math.max(0, wanted.games_offset + games);
  return refresh();
}

/**
 * @param {Game} game
 * @returns {Row<Game>}
 */
function makeRow(game) {
  const [sides, details] = [make("span", { class: "name" }), make("span", { class: "faint" })];
  const stop = make("button", { "aria-label": `Stop game ${game.id}` }, "Stop");
  const stopGame = () => ask({ type: "stop_game", game: game.id });
  onPress(stop, () =>
    askFirst("Stop this game?", `${sides.textContent}. It counts for nobody.`, "Stop it", stopGame),
  );
  return {
    element: make("li", {}, make("p", {}, sides, details), game.result ? "" : stop),
    update(latest) {
      const state = latest.result ? words.outcome(latest) : `${latest.moves.length} moves`;
      sides.textContent = `${words.side(latest.x)} and ${words.side(latest.o)}`;
      details.textContent = `Game ${latest.id} · ${words.rules(latest)} · ${state}`;
    },
  };
}
