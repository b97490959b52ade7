/** @file How the page puts things, so that its parts agree. */

import { abandonedBy, sideOf } from "./position.js";

/** @import {Cell, Game, Rules, Side} from "./protocol.js" */

const NAMED_RUNGS = [1, 4, 10];

export const TIE_BREAK = "Ties go by the points of beaten opponents, then by draws.";

/** @param {number} count */
export function points(count) {
  return count === 1 ? "1 point" : `${count} points`;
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
  return player.level ? `${player.name} (${level(player)})` : player.name;
}

/**
 * `best`, or `level 7`: the server names only the nearest of three levels.
 * @param {Side} computer
 */
export function level({ level: nearest, rung }) {
  return !rung || NAMED_RUNGS.includes(rung) ? String(nearest) : `level ${rung}`;
}

/** @param {number | null | undefined} seconds The time for a move. */
export function clock(seconds) {
  return seconds ? `${seconds} s a move` : "no clock";
}

/**
 * `4:05`
 * @param {number} seconds
 */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * How a game ended, in a few words.
 * @param {Game} game
 */
export function outcome(game) {
  const [{ result }, left] = [game, abandonedBy(game)];
  if (result?.winner)
    return `${sideOf(game, result.winner).name} won${result.ending === "time" ? " on time" : ""}`;
  if (left) return `${sideOf(game, left).name} left`;
  return result?.status === "draw" ? "Draw" : "Stopped";
}

/** @param {string[]} names */
export function list(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
