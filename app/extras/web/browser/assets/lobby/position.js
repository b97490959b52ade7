/** @file Reading a game as the server sent it. Whether a move is legal is the server's to say. */

/** @import {Cell, Game, Mark} from "./protocol.js" */

/**
 * Who makes the move that has this many before it.
 * @param {number} number
 * @returns {Mark}
 */
export function markOfMove(number) {
  return number % 2 === 0 ? "X" : "O";
}

/** @param {{moves: Cell[]}} game */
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

/** @param {Game} game */
export function isPractice({ x, o }) {
  return Boolean(x.level || o.level);
}

/**
 * @param {Cell} cell
 * @param {Cell | null | undefined} other
 */
export function isSameCell([row, column], other) {
  return row === other?.[0] && column === other[1];
}

/**
 * The side that left an ordinary game. `left` is set for every ending off the board.
 * @param {Game} game
 */
export function abandonedBy({ result }) {
  return result?.ending === "left" ? result.left : null;
}
