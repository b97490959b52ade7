/** @file The game on the projector, and the buttons that step through it. */

import { find, setText } from "../dom.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { ShownBoard, describeMove } from "../screen/shown-board.js";
import { ask, onState } from "./api.js";

/** @import {Game} from "../lobby/protocol.js" */

const panel = find("shown", HTMLElement);
const board = new ShownBoard(find("shown-board", HTMLElement));

/** @type {Game | null} */
let game = null;

/** @type {number | null} How many moves are shown. Null follows the game to its end. */
let at = null;

/** Quick presses are sent one after another, so that each is one step. */
let queue = Promise.resolve();

for (const button of find("steps", HTMLElement).querySelectorAll("button")) {
  button.addEventListener("click", () => (queue = queue.then(() => step(Number(button.value)))));
}

onPress(find("hide-game", HTMLButtonElement), () => {
  return queue.then(() => ask({ type: "show_game", game: null }));
});

onState((state) => {
  if (!state) return ["shown-sides", "shown-move"].forEach((id) => setText(id, ""));
  [game, at] = [state.shown, state.shown_at];
  panel.hidden = !game;
  if (!game) return;
  board.show(game, at);
  setText("shown-sides", `${words.side(game.x)} (X) and ${words.side(game.o)} (O)`);
  setText("shown-move", describeMove(game, at).join(". "));
});

/** @param {number} id */
export async function showGame(id) {
  if (await ask({ type: "show_game", game: id })) panel.scrollIntoView({ block: "nearest" });
}

/** @param {number} moves */
async function step(moves) {
  if (!game) return;
  const wanted = Math.max(0, (at ?? game.moves.length) + moves);
  at = wanted < game.moves.length ? wanted : null;
  await ask({ type: "show_game", game: game.id, at });
}
