/** @file The games in progress: as many as the back row can read, and the others in their turn. */

import { find, make, setText } from "../dom.js";
import { Board } from "../lobby/board.js";
import { KeyedList } from "../lobby/keyed-list.js";

/** @import {Row} from "../lobby/keyed-list.js" */
/** @import {Game} from "../lobby/protocol.js" */

const TURN_MS = 8000;

/** The least room for a cell, a board and a name, in `rem`, which is 22 px at 1280×720. */
const MIN_CELL = 0.9;
const MIN_BOARD = 8;
const MIN_NAME = 12;

/** The height of the two names above a board, as in screen.css. */
const NAMES = 2.8;

const element = find("games", HTMLElement);
const list = new KeyedList(element, makeGame);

/** @type {number[]} The games' ids. Those in front are shown, and then go to the back. */
let queue = [];
let shownCount = 0;

setInterval(() => {
  if (shownCount < queue.length) queue.push(...queue.splice(0, shownCount));
}, TURN_MS);

/** @param {Game[]} games */
export function drawGames(games) {
  const ids = games.map(({ id }) => id);
  queue = [...new Set([...queue, ...ids])].filter((id) => ids.includes(id));
  element.hidden = games.length === 0;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [width, height] = [element.clientWidth / rem, element.clientHeight / rem];
  const least = Math.max(MIN_BOARD, ...games.map((g) => MIN_CELL * Math.max(g.rows, g.columns)));
  const mostAcross = Math.max(1, Math.floor(width / Math.max(least, MIN_NAME)));
  const mostDown = Math.max(1, Math.floor(height / (least + NAMES)));
  shownCount = Math.min(games.length, mostAcross * mostDown);

  /** @param {number} across */
  const sideWith = (across) =>
    Math.min(width / across, height / Math.ceil(shownCount / across) - NAMES);
  let best = 1;
  for (let across = 2; across <= mostAcross; across++) {
    if (sideWith(across) > sideWith(best)) best = across;
  }
  element.style.setProperty("--across", String(best));
  element.style.setProperty("--side", `${sideWith(best)}rem`);
  list.show(games.filter(({ id }) => queue.indexOf(id) < shownCount));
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
