/** @file The game that this tab plays or watches, kept in step with the server's. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { myMark, onSignOut } from "./account.js";
import { announce } from "./announcer.js";
import { GameView } from "./game-view.js";
import * as link from "./link.js";
import { clearNotices, notify } from "./notices.js";
import { closePopups, openPopup } from "./popup.js";
import { abandonedBy, sideOf } from "./position.js";
import { request } from "./request.js";
import { reopenResult, showResult } from "./result.js";
import { show, showAgainOrLobby } from "./screens.js";
import { thisTab, updateTab } from "./storage.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark, Requests} from "./protocol.js" */

/**
 * @typedef {object} OpenGame
 * @property {Game} game
 * @property {GameView} view
 * @property {Requests["move"] | null} unconfirmed Kept, to be sent again after a reconnect.
 */

/** @type {OpenGame | null} */
let current = null;

link.on("signed_in", ({ game }) => {
  // A watcher may have stopped watching since the `resume` was sent.
  const isWanted = game && (myMark(game) || game.id === thisTab().game);
  if (isWanted) return game.result ? finish(game) : open(game);
  if (thisTab().game && !thisTab().leaving) {
    notify("The game is over", "It ended while you were away.");
  }
  backToLobby();
  reopenResult();
});

link.on("game", ({ game }) => open(game));
link.on("game_over", ({ game }) => thisTab().game === game.id && finish(game));
link.on("away", ({ game, mark, seconds }) => showAway(game, mark, seconds));
link.on("back", ({ game, mark }) => showAway(game, mark, null));
onSignOut(closeView);

link.on("moved", ({ game, number, mark, cell }) => {
  if (current?.game.id !== game || number !== current.game.moves.length) return;
  current.game.moves.push(cell);
  setUnconfirmed(null);
  current.view.showClock(current.game.move_seconds && current.game.move_seconds * 1000);
  announce(`${sideOf(current.game, mark).name} played ${mark} at ${words.cell(cell)}.`);
});

link.on("clock", ({ game, ms }) => current?.game.id === game && current.view.showClock(ms));

link.on("paused", ({ paused }) => {
  if (paused) return current?.view.showClock(undefined);
  if (thisTab().leaving) leave();
  else if (current?.unconfirmed) play(current.unconfirmed.cell);
});

link.on("hint", (hint) => {
  if (current?.game.id !== hint.game || hint.number !== current.game.moves.length) return;
  current.view.showHint(hint);
  announce(hint.message);
});

onPress(find("hint", HTMLButtonElement), () => {
  find("advice", HTMLElement).textContent = "Looking for a hint…";
  return current && request("hint", { game: current.game.id });
});

onPress(find("undo", HTMLButtonElement), () => {
  return current && request("undo", { game: current.game.id, number: current.game.moves.length });
});

link.on("error", ({ code, message }) => {
  if (code !== "illegal_move" || !current) return;
  setUnconfirmed(null);
  notify("Not played", message);
});

/** @param {Game} game */
function open(game) {
  if (thisTab().leaving && thisTab().game === game.id) return leave();
  if (current?.game.id === game.id) return catchUp(current, game);
  const view = new GameView(game, { play, leave: askToLeave });
  current = { game, view, unconfirmed: null };
  updateTab({ game: game.id, leaving: false, resultIsOpen: false });
  // A watcher's requests stay open.
  if (myMark(game)) closePopups();
  clearNotices();
  view.update(game, null);
  view.showClock(game.clock_ms);
  show("game");
  view.focus();
  const seat = myMark(game) ? `You are ${myMark(game)}.` : "You are watching.";
  announce(`${words.side(game.x)} against ${words.side(game.o)}. ${seat} ${view.turn()}.`);
}

/**
 * After a reconnect the same board stays on screen, and with it the cursor and any preview.
 * @param {OpenGame} shown
 * @param {Game} game
 */
function catchUp(shown, game) {
  const { unconfirmed } = shown;
  shown.game = game;
  shown.view.showSides(game);
  if (unconfirmed?.number === game.moves.length) play(unconfirmed.cell);
  else setUnconfirmed(null);
  shown.view.showClock(game.clock_ms);
}

/** @param {Cell} cell */
function play(cell) {
  if (!current) return;
  const move = { game: current.game.id, number: current.game.moves.length, cell };
  setUnconfirmed(move);
  link.send("move", move);
}

/** @param {Requests["move"] | null} move */
function setUnconfirmed(move) {
  if (!current) return;
  current.unconfirmed = move;
  current.view.update(current.game, move?.cell ?? null);
}

function askToLeave() {
  if (!current) return;
  const { game } = current;
  if (!myMark(game)) {
    link.send("unwatch", {});
    return backToLobby();
  }
  if (game.x.level || game.o.level) return leave();
  openPopup({
    title: "Leave this game?",
    text: game.tournament
      ? "You lose it, and are paused in the tournament."
      : "It ends for both of you, and the scoreboard shows that you left.",
    choices: [
      { label: "Keep playing", primary: true },
      { label: "Leave", action: leave },
    ],
  });
}

/** The board closes at once. The tab keeps the game, to leave it again after a reconnect. */
function leave() {
  const { game } = thisTab();
  if (!game) return;
  link.send("leave", { game });
  backToLobby();
  updateTab({ game, leaving: true });
}

/** @param {Game} game */
function finish(game) {
  const leftOnPurpose = thisTab().leaving && abandonedBy(game) === myMark(game);
  backToLobby();
  if (leftOnPurpose) announce("You left the game.");
  else showResult(game);
}

function backToLobby() {
  closeView();
  updateTab({ game: undefined, leaving: false });
  showAgainOrLobby();
}

function closeView() {
  current?.view.close();
  current = null;
}

/**
 * @param {number} game
 * @param {Mark} mark
 * @param {number | null} seconds
 */
function showAway(game, mark, seconds) {
  if (current?.game.id !== game) return;
  current.view.showAway(mark, seconds);
  const { name } = sideOf(current.game, mark);
  announce(seconds === null ? `${name} is back.` : `${name} has ${seconds} seconds to reconnect.`);
}
