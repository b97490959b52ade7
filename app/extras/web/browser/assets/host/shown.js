/** @file The game on the projector, and the buttons that step through it. */

import { find, setText } from "../dom.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { remarkOn } from "../screen/remark.js";
import { ShownBoard, describeMove } from "../screen/shown-board.js";
import { ask, onState } from "./api.js";

/** @import {Game, HostState, Misses} from "../lobby/protocol.js" */

const panel = find("shown", HTMLElement);
const board = new ShownBoard(find("shown-board", HTMLElement));
const decided = find("decided", HTMLButtonElement);

/** @type {Game | null} */
let game = null;

/** @type {number | null} How many moves are shown. Null follows the game to its end. */
let at = null;

/** @type {number | null} How many moves were played when the game was decided. */
let decidedAt = null;

/** Quick presses are sent one after another, so that each is one step. */
let queue = Promise.resolve();

for (const button of find("steps", HTMLElement).querySelectorAll("button")) {
  button.addEventListener("click", () => (queue = queue.then(() => step(Number(button.value)))));
}

onPress(decided, () => (queue = queue.then(() => goTo(decidedAt ?? Infinity))));

onPress(find("hide-game", HTMLButtonElement), () => {
  return queue.then(() => ask({ type: "show_game", game: null }));
});

onState((state) => {
  if (!state) return ["shown-sides", "shown-move", "shown-remark"].forEach((id) => setText(id, ""));
  [game, at] = [state.shown, state.shown_at];
  panel.hidden = !game;
  if (!game) return;
  const remark = remarkOn(game, state);
  board.show(game, at, remark?.better);
  const sides = `${words.side(game.x)} (X) and ${words.side(game.o)} (O)`;
  setText("shown-sides", state.shown_question ? "a game with no names" : sides);
  setText("shown-remark", remark?.message ?? "");
  setText("review-note", reviewNote(state));
  decidedAt = state.shown_review?.summary?.at ?? null;
  decided.disabled = decidedAt === null;
  setText("shown-move", describeMove(game, at).join(". "));
});

/** @param {number} id */
export async function showGame(id) {
  // A game that is shown as a question keeps that, and has no names, until it is taken off.
  if (game?.id === id) await ask({ type: "show_game", game: null });
  if (await ask({ type: "show_game", game: id })) panel.scrollIntoView();
}

/** @param {Misses} missed */
export async function askClass(missed) {
  if (await ask({ type: "ask_class", game: missed.game, at: missed.at })) panel.scrollIntoView();
}

/** @param {HostState} state */
function reviewNote({ shown_review: review, shown_question: question, tournament }) {
  // The class sees a question and its answer, which are no part of the review.
  const isAsking =
    question && [question.at, question.at + 1].includes(at ?? game?.moves.length ?? 0);
  if (!review || isAsking) return "";
  if (review.done < review.total)
    return `Going through the game: ${Math.floor((100 * review.done) / review.total)}% done.`;
  const isKeptBack = tournament?.no_help && tournament.phase !== "over";
  return isKeptBack ? "Only you see the review, until the tournament is over." : "";
}

/** @param {number} moves */
async function step(moves) {
  if (game) await goTo(Math.max(0, (at ?? game.moves.length) + moves));
}

/** @param {number} wanted */
async function goTo(wanted) {
  if (!game) return;
  at = wanted < game.moves.length ? wanted : null;
  await ask({ type: "show_game", game: game.id, at });
}
