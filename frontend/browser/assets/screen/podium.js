/** @file The first three places of a tournament that is over. */

import { standingRows } from "../lobby/standings.js";

/** @import {Tournament} from "../lobby/protocol.js" */

const PLACES = [1, 2, 3];

/** A larger tie is shown as one row. The table beside the podium has their names. */
const MAX_NAMED = 3;

/**
 * No rows, if nobody has a point.
 * @param {Tournament} tournament
 */
export function podiumRows({ standings, entrants }) {
  if (!standings.some(({ points }) => points > 0)) return [];
  const rows = PLACES.flatMap((place) => {
    const tied = standings.filter(({ rank }) => rank === place);
    if (tied.length <= MAX_NAMED) return tied;
    const mayGoOn = tied.at(-1) === standings.at(-1) && entrants > standings.length;
    return [{ ...tied[0], name: `${tied.length}${mayGoOn ? " or more" : ""} players tied` }];
  });
  return standingRows(rows, true);
}
