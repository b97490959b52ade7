/** @file How the page puts things, so that its parts agree. */

import { abandonedBy, sideOf, toMove } from "./position.js";

/** @import {Cell, Game, Rules, Side} from "./protocol.js" */

export const TIE_BREAK = "Ties go by the points of beaten opponents, then by draws.";

/**
 * `1 move`, or `2 moves`.
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} number */
export function points(number) {
  return count(number, "point");
}

/** @param {number} number */
export function seconds(number) {
  return `${number}\u00a0s`;
}

/**
 * Whose turn it is, as told to anyone else.
 * @param {Game} game
 */
export function turn(game) {
  const player = sideOf(game, toMove(game));
  return player.level ? `${player.name} is thinking…` : `${player.name}’s turn`;
}

/** @param {Rules} rules */
export function rules({ rows, columns, win }) {
  return `${rows}×${columns}, ${win} in a row`;
}

/**
 * People count from 1.
 * @param {Cell} cell
 */
export function cell([row, column]) {
  return `row ${row + 1}, column ${column + 1}`;
}

/** @param {Side} player */
export function side(player) {
  return player.rung ? `${player.name} (level\u00a0${player.rung})` : player.name;
}

/** @param {number | null | undefined} moveSeconds */
export function clock(moveSeconds) {
  if (!moveSeconds) return "no clock";
  const isMinutes = moveSeconds > 60 && moveSeconds % 60 === 0;
  return `${isMinutes ? `${moveSeconds / 60}\u00a0minutes` : seconds(moveSeconds)} a move`;
}

/**
 * `4:05`
 * @param {number} allSeconds
 */
export function minutes(allSeconds) {
  return `${Math.floor(allSeconds / 60)}:${String(allSeconds % 60).padStart(2, "0")}`;
}

/**
 * How a game ended, in a few words.
 * @param {Game} game
 */
export function outcome(game) {
  const [{ result }, left] = [game, abandonedBy(game)];
  if (result?.winner) {
    const { ending, winner } = result;
    const how = ending === "time" ? " on time" : ending === "forfeit" ? " by forfeit" : "";
    return `${sideOf(game, winner).name} won${how}`;
  }
  if (left) return `${sideOf(game, left).name} left`;
  return result?.status === "draw" ? "Draw" : "Stopped";
}

/** @param {string[]} names */
export function list(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
