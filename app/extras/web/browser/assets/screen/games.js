/** @file The games in progress, as large as their room allows. */

import { find, make, setText } from "../dom.js";
import { Board } from "../lobby/board.js";
import { KeyedList } from "../lobby/keyed-list.js";

/** @import {Row} from "../lobby/keyed-list.js" */
/** @import {Game} from "../lobby/protocol.js" */

/** The height of each name above a board, as a share of the game's width, and at most in `rem`. */
const LINE_SHARE = 0.145;
const MAX_LINE_REM = 2;

const element = find("games", HTMLElement);
const list = new KeyedList(element, makeGame);

/** @param {Game[]} games */
export function drawGames(games) {
  element.hidden = games.length === 0;
  list.show(games);
  const { width, height } = element.getBoundingClientRect();
  const maxLine = MAX_LINE_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** @param {number} columns */
  const widthWith = (columns) => {
    const tall = height / Math.ceil(games.length / columns);
    return Math.min(width / columns, Math.max(tall / (1 + 2 * LINE_SHARE), tall - 2 * maxLine));
  };
  let best = 1;
  for (let columns = 2; columns <= games.length; columns++) {
    if (widthWith(columns) > widthWith(best)) best = columns;
  }
  element.style.setProperty("--across", String(best));
  element.style.setProperty("--game-width", `${widthWith(best)}px`);
  element.style.setProperty("--line", `${Math.min(widthWith(best) * LINE_SHARE, maxLine)}px`);
}

/**
 * @param {Game} game
 * @returns {Row<Game>}
 */
function makeGame(game) {
  const board = new Board(game);
  const [x, o] = [make("bdi", { class: "name" }), make("bdi", { class: "name" })];
  const side = (/** @type {string} */ mark, /** @type {Node} */ name) =>
    make("p", {}, make("span", { class: `mark ${mark}` }), name);
  return {
    element: make("li", {}, side("X", x), side("O", o), board.element),
    update(latest) {
      setText(x, latest.x.name);
      setText(o, latest.o.name);
      board.show(latest, null);
    },
  };
}
