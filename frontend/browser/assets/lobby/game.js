/** @file The game that this tab plays or watches, kept in step with the server's. */

import { myMark } from "./account.js";
import { announce, flag } from "./attention.js";
import { GameWindow } from "./game-window.js";
import * as link from "./link.js";
import * as memory from "./memory.js";
import { closePopups, notify } from "./popup.js";
import { sideOf } from "./position.js";
import { showResult } from "./result.js";
import { onShow, show } from "./screens.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark, Requests} from "./protocol.js" */

/**
 * @typedef {object} Table
 * @property {Game} game
 * @property {GameWindow} view
 * @property {Requests["move"] | null} unconfirmed Kept, to be sent again after a reconnect.
 * @property {boolean} leaving Whether the player has asked to leave, which is kept likewise.
 */

/** @type {Table | null} */
let table = null;

/** Whether a move or a leave crossed with the end of the game, so that its refusal is no news. */
let crossed = false;

/** @param {number} game */
export function watch(game) {
  crossed = false;
  link.send("watch", { game });
}

link.on("signed_in", ({ game }) => {
  if (game?.result) finish(game);
  else if (game) open(game);
  else if (table && !myMark(table.game)) watch(table.game.id);
  else {
    if (table && !table.leaving) notify("The game is over", "It ended while you were away.");
    close();
  }
});

link.on("game", ({ game }) => open(game));

link.on("moved", ({ game, number, mark, cell }) => {
  if (table?.game.id !== game || number !== table.game.moves.length) return;
  table.game.moves.push(cell);
  table.unconfirmed = null;
  table.view.update(null);
  announce(`${sideOf(table.game, mark).name} played ${mark} at ${words.cell(cell)}.`);
});

link.on("game_over", ({ game }) => table?.game.id === game.id && finish(game));
link.on("away", ({ game, mark, seconds }) => showAway(game, mark, seconds));
link.on("back", ({ game, mark }) => showAway(game, mark, null));

link.onError(["illegal_move"], (message) => {
  if (!table) return;
  table.unconfirmed = null;
  table.view.update(null);
  notify("Not played", message);
});

link.onError(["no_game"], (message) => {
  if (table && !myMark(table.game)) close();
  if (!crossed) notify("The game is over", message);
  crossed = false;
});

onShow("sign-in", clear);

/** @param {Game} game */
function open(game) {
  const earlier = table?.game.id === game.id ? table : null;
  const view = new GameWindow(game, { play, leave });
  const mark = myMark(game);
  table = { game, view, unconfirmed: null, leaving: false };
  if (mark) memory.keepGame(game.id);
  if (mark) closePopups();
  view.update(null);
  show("game");
  view.focus();
  const seat = mark ? `You are ${mark}.` : "You are watching.";
  announce(`${words.side(game.x)} against ${words.side(game.o)}. ${seat} ${view.turn()}.`);
  if (earlier?.leaving) leave();
  else if (earlier?.unconfirmed?.number === game.moves.length) play(earlier.unconfirmed.cell);
}

/** @param {Cell} cell */
function play(cell) {
  if (!table) return;
  table.unconfirmed = { game: table.game.id, number: table.game.moves.length, cell };
  table.view.update(cell);
  link.send("move", table.unconfirmed);
}

function leave() {
  if (!table) return;
  if (myMark(table.game)) {
    table.leaving = true;
    link.send("leave", { game: table.game.id });
  } else {
    link.send("unwatch", {});
    close();
  }
}

/** @param {Game} game */
function finish(game) {
  const leftOnPurpose = table?.leaving && game.result?.left === myMark(game);
  crossed = Boolean(table?.unconfirmed ?? table?.leaving);
  close();
  if (leftOnPurpose) return announce("You left the game.");
  showResult(game, () => {
    crossed = false;
    link.send("rematch", { game: game.id });
  });
}

function close() {
  clear();
  show("lobby");
}

function clear() {
  if (table) flag(null);
  table = null;
  memory.keepGame(undefined);
}

/**
 * @param {number} game
 * @param {Mark} mark
 * @param {number | null} seconds
 */
function showAway(game, mark, seconds) {
  if (table?.game.id !== game) return;
  table.view.showAway(mark, seconds);
  const { name } = sideOf(table.game, mark);
  announce(seconds === null ? `${name} is back.` : `${name} has ${seconds} seconds to reconnect.`);
}
