/** @file Practice that `Try again` began. It starts with what the review said of that position. */

import { announce } from "./announcer.js";
import { myMark, state, update } from "./state.js";
import { updateTab } from "./storage.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark} from "./protocol.js" */

/**
 * @typedef {object} Retry
 * @property {number} game
 * @property {Cell[]} moves Those that it began with.
 * @property {Cell | null} cell The move that the review named, if any.
 * @property {string} message
 */

/**
 * @param {Game} game
 * @param {Mark | null} earlierMark The player's in the game that was reviewed.
 * @param {Cell | null} cell
 */
export function noteRetry(game, earlierMark, cell = null) {
  const mark = myMark(game);
  const hasChangedSide = earlierMark !== null && earlierMark !== mark;
  const side = hasChangedSide ? `You have changed sides: you play ${mark} here. ` : "";
  const star = cell ? `The star is the review’s move: ${words.cell(cell)}.` : "";
  const retry = { game: game.id, moves: game.moves, cell, message: side + star };
  update({ retry });
  updateTab({ retry });
  announce(retry.message);
}

/**
 * The retry, while this game stands where that began, as it may again after `Undo`.
 * @param {Game} game
 */
export function retryAtStart({ id, moves }) {
  const { retry } = state;
  return retry?.game === id && String(retry.moves) === String(moves) ? retry : null;
}
