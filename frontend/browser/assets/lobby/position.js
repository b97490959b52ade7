/** @file Reading a game as the server sent it. Whether a move is legal is the server's to say. */

/** @import {Game, Mark} from "./protocol.js" */

/**
 * Who makes the move that has this many before it.
 * @param {number} number
 * @returns {Mark}
 */
export function markOfMove(number) {
  return number % 2 === 0 ? "X" : "O";
}

/** @param {Game} game */
export function toMove(game) {
  return markOfMove(game.moves.length);
}

/**
 * @param {Game} game
 * @param {Mark} mark
 */
export function sideOf(game, mark) {
  return mark === "X" ? game.x : game.o;
}

/**
 * The side that left an ordinary game. `left` is set for every ending off the board.
 * @param {Game} game
 */
export function abandonedBy({ result }) {
  return result?.ending === "left" ? result.left : null;
}
