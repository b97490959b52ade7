/** @file Every game of the season. Any can be shown, and one in progress can be stopped. */

import { find, make, setText } from "../dom.js";
import { KeyedList } from "../lobby/keyed-list.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState, refresh, wanted } from "./api.js";
import { showGame } from "./shown.js";

/** @import {Row} from "../lobby/keyed-list.js" */
/** @import {Game} from "../lobby/protocol.js" */

showList("live", "live_offset", 100);
showList("finished", "games_offset", 10);

onState((state) => {
  if (state) find("no-games", HTMLElement).hidden = state.live.total + state.finished.total > 0;
});

/**
 * Keeps one list and its page buttons up to date.
 * @param {"live" | "finished"} name
 * @param {"live_offset" | "games_offset"} field What asks the server for a page of it.
 * @param {number} pageLength As many as the server sends at once.
 */
function showList(name, field, pageLength) {
  const list = new KeyedList(find(name, HTMLElement), makeRow);
  const back = find(`${name}-back`, HTMLButtonElement);
  const on = find(`${name}-on`, HTMLButtonElement);
  /** @param {number} games */
  const turnBy = (games) => {
    wanted[field] = Math.max(0, wanted[field] + games);
    return refresh();
  };
  onPress(back, () => turnBy(-pageLength));
  onPress(on, () => turnBy(pageLength));

  onState((state) => {
    if (!state) return list.show([]);
    const { offset, total, rows } = state[name];
    // The list has shrunk, because games or the season have ended.
    if (wanted[field] >= total) wanted[field] = offset < total ? offset : 0;
    find(`${name}-games`, HTMLElement).hidden = total === 0;
    list.show(rows);
    setText(`${name}-count`, String(total));
    setText(`${name}-range`, `${offset + 1}–${offset + rows.length} of ${total}`);
    find(`${name}-pager`, HTMLElement).hidden = offset === 0 && total <= pageLength;
    back.disabled = offset === 0;
    on.disabled = offset + pageLength >= total;
  });
}

/**
 * @param {number} game
 * @param {string} which Tells the host which game that is.
 */
export function offerToStop(game, which) {
  const stop = () => ask({ type: "stop_game", game });
  askFirst("Stop this game?", `${which}. It counts for nobody.`, "Stop it", stop);
}

/**
 * @param {Game} game
 * @returns {Row<Game>}
 */
function makeRow(game) {
  const [sides, details] = [make("span", { class: "name" }), make("span", { class: "faint" })];
  const stop = make("button", { "aria-label": `Stop game ${game.id}` }, "Stop");
  const label = "Show on the projector";
  const show = make("button", { "aria-label": `${label}: game ${game.id}` }, label);
  onPress(show, () => showGame(game.id));
  onPress(stop, () => offerToStop(game.id, String(sides.textContent)));
  return {
    element: make("li", {}, make("p", {}, sides, details), show, game.result ? "" : stop),
    update(latest) {
      const state = latest.result
        ? words.outcome(latest)
        : words.count(latest.moves.length, "move");
      sides.textContent = `${words.side(latest.x)} and ${words.side(latest.o)}`;
      details.textContent = `Game ${latest.id} · ${words.rules(latest)} · ${state}`;
    },
  };
}
