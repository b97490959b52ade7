/** @file The computer's levels, as the pages offer them. */

/** @import {Rules} from "./protocol.js" */

/** It overlooks many a line, so a beginner can win. */
export const FIRST_LEVEL = 2;

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Levels 7 to 10 all play 3×3 perfectly, so only the last of them is offered there. */
const ON_3X3 = [1, 2, 3, 4, 5, 6, 10];

/**
 * The levels that differ on this board.
 * @param {Rules} rules
 */
export function levelsOn({ rows, columns }) {
  return rows === 3 && columns === 3 ? ON_3X3 : ALL;
}

/**
 * The level on offer for this board that plays as `level` does.
 * @param {Rules} rules
 * @param {number} level
 */
export function levelOn(rules, level) {
  return levelsOn(rules).find((offered) => offered >= level) ?? FIRST_LEVEL;
}

/**
 * The levels on either side of this one, where there are any.
 * @param {Rules} rules
 * @param {number} level
 * @returns {{easier: number | undefined, harder: number | undefined}}
 */
export function neighbours(rules, level) {
  const levels = levelsOn(rules);
  const index = levels.indexOf(levelOn(rules, level));
  return { easier: levels[index - 1], harder: levels[index + 1] };
}
