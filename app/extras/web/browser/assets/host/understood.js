/** @file What the class understood: each pupil's wins taken and threats blocked, and the commoner mistake. */

import { find, setText } from "../dom.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { drawSheet } from "./sheet.js";
import { askClass } from "./shown.js";

/** @import {Misses, PlaySheet} from "../lobby/protocol.js" */

const HEADINGS = ["Name", "Wins\ntaken", "Threats\nblocked", "Won,\ndrawn,\nlost"];

const button = find("ask-class", HTMLButtonElement);

/** @type {Misses | null} */
let commoner = null;

onPress(button, () => commoner && askClass(commoner));

/** @param {PlaySheet} sheet */
export function drawUnderstood({ rows, missed_wins: wins, missed_blocks: blocks }) {
  commoner = (wins?.times ?? 0) > (blocks?.times ?? 0) ? wins : blocks;
  button.hidden = !commoner;
  setText("commoner-mistake", sentence(wins, blocks));
  drawSheet(
    find("play", HTMLElement),
    HEADINGS,
    rows.map(([name, [games, won, drawn, lost, chances, taken, threats, blocked]]) => [
      name,
      games
        ? [share(taken, chances), share(blocked, threats), `${won},\u00a0${drawn},\u00a0${lost}`]
        : Array(3).fill(null),
    ]),
  );
}

/**
 * @param {Misses | null} wins
 * @param {Misses | null} blocks
 */
function sentence(wins, blocks) {
  if (!commoner) return "Nobody has missed a win or a block so far.";
  const { times, out_of } = commoner;
  if (wins?.times === blocks?.times)
    return `The class missed as many wins as blocks: ${times} of each.`;
  const mistake = commoner === wins ? "not taking a win that was there" : "not blocking a line";
  return `The class’s commoner mistake was ${mistake}: ${words.count(times, "time")} out of ${out_of}.`;
}

/**
 * @param {number | null} done
 * @param {number | null} all
 */
function share(done, all) {
  return all ? `${done}\u00a0of\u00a0${all}` : "–";
}
