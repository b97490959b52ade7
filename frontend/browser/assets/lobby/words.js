/** @file How the page puts things, so that its parts agree. */

/** @import {Cell, Rules, Side} from "./protocol.js" */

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

/** @param {Side} side */
export function side({ name, level }) {
  return level ? `${name} (${level})` : name;
}
