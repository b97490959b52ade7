/** @file The game that this tab plays or watches, kept in step with the server's. */

import { signOutOnServer } from "./account.js";
import { announce } from "./announcer.js";
import * as link from "./link.js";
import { dropNotices, notify } from "./notices.js";
import { closePopups, openPopup } from "./popup.js";
import { abandonedBy, isPractice, sideOf, toMove } from "./position.js";
import { request } from "./request.js";
import { retryAtStart } from "./retry.js";
import { asNow, myMark, state, update } from "./state.js";
import { thisTab, updateTab } from "./storage.js";
import { msLeft, standingTimer, startTimer } from "./timers.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark} from "./protocol.js" */
/** @import {Play} from "./state.js" */

/** The key of a notice that holds only until the game ends. */
const THIS_GAME = "this game";

link.on("signed_in", ({ game, missed }) => {
  const tab = thisTab();
  if (tab.game && tab.result && !state.result) restoreResult(tab.result);
  // A watcher may have stopped watching since the `resume` was sent.
  if (game && !game.result && (myMark(game) || game.id === tab.game)) {
    if (myMark(game)) update({ result: null });
    return open(game);
  }
  const unheard = missed ?? (game?.id === tab.game ? game : null);
  if (unheard) return finish(unheard, { wasMissed: !tab.leaving });
  if (tab.game && !tab.leaving) notify("The game is over", "It ended while you were away.");
  close();
  // The last result is asked for again each time, so it goes when the season does.
  const isOpen = Boolean(tab.resultIsOpen);
  const wasMissed = state.result?.wasMissed ?? false;
  update({ result: game?.result ? { game, isOpen, wasMissed } : null });
});

link.on("game", ({ game }) => open(game));
link.on("game_over", ({ game }) => thisTab().game === game.id && finish(game));
link.on("away", ({ game, mark, seconds }) => setAway(game, mark, seconds));
link.on("back", ({ game, mark }) => setAway(game, mark, null));

link.on("moved", ({ game: id, number, mark, cell }) => {
  if (state.play?.game.id !== id || number !== state.play.game.moves.length) return;
  const { game } = state.play;
  updatePlay({
    game: { ...game, moves: [...game.moves, cell] },
    clock: timerOf(game.move_seconds),
    preview: null,
    unconfirmed: null,
    hint: null,
  });
  announce(`${asNow(sideOf(game, mark)).name} played ${mark} at ${words.cell(cell)}.`);
});

link.on("clock", ({ game, ms, waiting }) => {
  if (state.play?.game.id !== game) return;
  updatePlay({ clock: waiting ? standingTimer(ms) : startTimer(ms) });
});

link.on("paused", ({ paused: diskFailing }) => {
  const clock = state.play?.clock;
  if (diskFailing) updatePlay({ clock: clock ? standingTimer(msLeft(clock)) : null });
  else if (thisTab().leaving) leave();
  else if (state.play?.unconfirmed) move(state.play.unconfirmed);
});

link.on("held", ({ held: hostPaused }) => !hostPaused && thisTab().leaving && leave());

link.on("hint", ({ game, number, cell, message }) => {
  if (state.play?.game.id !== game || number !== state.play.game.moves.length) return;
  showHint(cell, message);
});

link.on("error", ({ code, message }) => {
  if (!["illegal_move", "held"].includes(code) || !state.play) return;
  updatePlay({ unconfirmed: null });
  if (code === "illegal_move") notify("Not played", message, { key: THIS_GAME });
});

/** @param {Play} play */
export function mayMove({ game, unconfirmed }) {
  return myMark(game) === toMove(game) && !unconfirmed;
}

/** @param {Partial<Play>} changes */
export function updatePlay(changes) {
  if (state.play) update({ play: { ...state.play, ...changes } });
}

/** @param {Cell} cell */
export function move(cell) {
  if (!state.play) return;
  const { id, moves } = state.play.game;
  updatePlay({ unconfirmed: cell, preview: null });
  link.send("move", { game: id, number: moves.length, cell });
}

export async function askForHint() {
  if (!state.play) return;
  const named = retryAtStart(state.play.game)?.cell;
  if (named) return showHint(named, `Hint: the review chose ${words.cell(named)}.`);
  updatePlay({ hint: { cell: null, message: "Looking for a hint…" } });
  const replies = await request("hint", { game: state.play.game.id });
  if (!replies || replies.error) updatePlay({ hint: null });
}

/**
 * @param {Cell} cell
 * @param {string} message
 */
function showHint(cell, message) {
  updatePlay({ hint: { cell, message } });
  announce(message);
}

/** A watcher loses nothing by going, and is not asked. */
export function askToLeave() {
  if (!state.play) return;
  const { game } = state.play;
  if (!myMark(game)) {
    link.send("unwatch", {});
    return close();
  }
  openPopup({
    title: "Leave this game?",
    text: costOfLeaving(game),
    choices: [
      { label: "Keep playing", primary: true },
      { label: "Leave", action: leave },
    ],
  });
}

export function askToSignOut() {
  const game = state.play?.game;
  if (!game || !myMark(game)) return signOutOnServer();
  openPopup({
    title: "Leave this game, and sign out?",
    text: costOfLeaving(game),
    choices: [
      { label: "Keep playing", primary: true },
      { label: "Leave and sign out", action: signOutOnServer },
    ],
  });
}

/** The board closes at once. The tab keeps the game, to leave it again after a reconnect. */
export function leave() {
  const { game } = thisTab();
  if (!game) return;
  link.send("leave", { game });
  update({ play: null });
  updateTab({ leaving: true });
}

/** @param {Game} game */
function costOfLeaving(game) {
  if (isPractice(game)) return "It is practice, so it costs no points.";
  return game.tournament
    ? "You lose it, unless your opponent is away, and are paused in the tournament."
    : "It ends for both of you, and the scoreboard shows that you left.";
}

/**
 * Shows a whole game: a new one, or the same one again after a reconnect, a rename or an undo.
 * @param {Game} game
 */
function open(game) {
  if (thisTab().leaving && thisTab().game === game.id) return leave();
  const earlier = state.play?.game.id === game.id ? state.play : null;
  const kept = earlier?.game.moves.length === game.moves.length ? earlier : null;
  const play = {
    game,
    clock: clockOf(game),
    away: { X: timerOf(game.x.away), O: timerOf(game.o.away) },
    preview: kept?.preview ?? null,
    unconfirmed: null,
    hint: kept?.hint?.cell ? kept.hint : null,
  };
  const wasBusy = isBusyAlone();
  update({ play });
  if (kept?.unconfirmed) move(kept.unconfirmed);
  if (earlier) return;
  updateTab({ game: game.id, leaving: false });
  const result = state.result && { ...state.result, isOpen: false };
  update({ place: { screen: "lobby" }, notices: [], result, watchedResult: null });
  // A watcher's requests stay open.
  if (myMark(game)) closePopups();
  if (myMark(game) && game.tournament && wasBusy) {
    const text = "It takes the place of what you had open.";
    notify("Your tournament game has begun", text, { key: THIS_GAME });
  }
  const seat = myMark(game) ? `You are ${myMark(game)}.` : "You are watching.";
  const turn = mayMove(play) ? "Your turn" : words.turn(game);
  announce(`${words.side(game.x)} against ${words.side(game.o)}. ${seat} ${turn}.`);
}

/** Whether the player is watching, reviewing, or has just had their practice stopped. */
function isBusyAlone() {
  const { play, place, result } = state;
  const ended = result?.isOpen ? result.game : null;
  const wasStopped = ended && isPractice(ended) && ended.result?.ending === "stopped";
  return Boolean(play || place.screen === "review" || wasStopped);
}

/** @param {Game} game */
function finish(game, { wasMissed = false } = {}) {
  const leftOnPurpose = thisTab().leaving && abandonedBy(game) === myMark(game);
  close();
  const result = { game, isOpen: !leftOnPurpose, wasMissed };
  update(myMark(game) ? { result } : { watchedResult: result });
  if (leftOnPurpose) announce("You left the game.");
}

/**
 * `resume` names only one game. After a reload in another, the player's last is asked for apart.
 * @param {number} id
 */
async function restoreResult(id) {
  link.send("list_games", {});
  const game = (await link.replies())?.games?.games.find((listed) => listed.id === id);
  if (game && !state.result) update({ result: { game, isOpen: false, wasMissed: false } });
}

function close() {
  dropNotices(THIS_GAME);
  update({ play: null });
  updateTab({ game: undefined, leaving: false });
}

/**
 * @param {number} game
 * @param {Mark} mark
 * @param {number | null} seconds How long that side has to come back, or null if it is here.
 */
function setAway(game, mark, seconds) {
  if (state.play?.game.id !== game) return;
  updatePlay({ away: { ...state.play.away, [mark]: timerOf(seconds) } });
  const { name } = asNow(sideOf(state.play.game, mark));
  announce(seconds === null ? `${name} is back.` : `${name} is away.`);
}

/** @param {Game} game */
function clockOf({ clock_ms: ms, move_seconds: seconds }) {
  if (ms !== undefined) return startTimer(ms);
  return seconds ? standingTimer(seconds * 1000) : null;
}

/** @param {number | null | undefined} seconds */
function timerOf(seconds) {
  return typeof seconds === "number" ? startTimer(seconds * 1000) : null;
}
