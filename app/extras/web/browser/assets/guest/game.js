/**
 * @file A game without a name, on the first page. It lives in this tab. The server is sent all of
 * its moves each time, and gives the computer's reply and the result: the page works out no rule.
 */

import { fetchWithin } from "../http.js";
import { announce } from "../lobby/announcer.js";
import { FIRST_LEVEL } from "../lobby/levels.js";
import { markOfMove } from "../lobby/position.js";
import { PRESETS } from "../lobby/presets.js";
import { state, update } from "../lobby/state.js";
import { thisTab, updateTab } from "../lobby/storage.js";
import * as words from "../lobby/words.js";

/** @import {Cell, Ending, Rules} from "../lobby/protocol.js" */

/**
 * @typedef {object} GuestGame
 * @property {Rules} rules
 * @property {number} level The computer's, which plays O.
 * @property {boolean} isForTwo Whether two people are playing instead.
 * @property {Cell[]} moves
 * @property {Ending | null} result
 * @property {Cell | null} preview A cell that has been touched once.
 * @property {Cell | null} unconfirmed A move that the server has yet to answer.
 * @property {Cell[]} queued The moves that two people have made after that one.
 * @property {string} problem Why the last move was not played, for as long as that holds.
 */

const TIMEOUT_MS = 10_000;
const RECHECK_MS = 3000;
const NO_ANSWER = "No connection to the server. Try that move again.";

const EMPTY_BOARD = {
  moves: [],
  result: null,
  preview: null,
  unconfirmed: null,
  queued: [],
  problem: "",
};

/** @type {GuestGame} */
const FIRST_GAME = { rules: PRESETS[0], level: FIRST_LEVEL, isForTwo: false, ...EMPTY_BOARD };

let recheckTimer = 0;

export function guestGame() {
  return state.guest ?? FIRST_GAME;
}

/** Brings back the game that a reload closed. */
export function restoreGuestGame() {
  const { guest } = thisTab();
  if (!guest) return;
  updateGuest({ ...guest, problem: "" });
  if (guest.unconfirmed) send(guest.unconfirmed);
}

/** @param {Partial<GuestGame>} changes */
export function updateGuest(changes) {
  const guest = { ...guestGame(), ...changes };
  update({ guest });
  updateTab({ guest });
}

/** @param {Partial<GuestGame>} changes */
export function newGame(changes = {}) {
  updateGuest({ ...EMPTY_BOARD, ...changes });
  announce(`New game: ${words.rules(guestGame().rules)}. ${status(guestGame())}.`);
}

/**
 * The moves to show. Two people do not wait for the server, so theirs are all shown at once.
 * @param {GuestGame} game
 */
export function shownMoves({ isForTwo, moves, unconfirmed, queued }) {
  return isForTwo && unconfirmed ? [...moves, unconfirmed, ...queued] : moves;
}

/** @param {Cell} cell */
export function move(cell) {
  updateGuest({ preview: null, problem: "" });
  const { unconfirmed, queued } = guestGame();
  if (unconfirmed) updateGuest({ queued: [...queued, cell] });
  else send(cell);
}

/**
 * Moves go one at a time, since any of them may end the game.
 * @param {Cell} cell
 */
async function send(cell) {
  // A copy, which tells this move from the same one in a later game.
  const unconfirmed = /** @type {Cell} */ ([...cell]);
  updateGuest({ unconfirmed });
  const { rules, level, isForTwo, moves: earlier } = guestGame();
  const moves = [...earlier, cell];
  const response = await post({ ...rules, level: isForTwo ? undefined : level, moves });
  /** @type {{reply: Cell | null, result: Ending | null, message?: string} | undefined} */
  const answer = await response?.json().catch(() => undefined);
  // A new game may have begun meanwhile.
  if (guestGame().unconfirmed !== unconfirmed) return;
  if (!response?.ok || !answer) return refuse(answer?.message ?? NO_ANSWER);
  const { reply, result } = answer;
  const [next, ...queued] = result ? [] : guestGame().queued;
  updateGuest({ moves: reply ? [...moves, reply] : moves, result, unconfirmed: null, queued });
  if (result) updateGuest({ preview: null });
  announce(`${markOfMove(earlier.length)} played at ${words.cell(cell)}.`);
  if (reply) announce(`The computer played O at ${words.cell(reply)}.`);
  if (next) send(next);
  else announce(status(guestGame()));
}

/** @param {string} problem */
function refuse(problem) {
  updateGuest({ unconfirmed: null, queued: [], preview: null, problem });
  announce(problem);
  recheckSoon();
}

/** The server tells a guest nothing unasked. Once it takes an empty game, a refusal is over. */
function recheckSoon() {
  clearTimeout(recheckTimer);
  recheckTimer = setTimeout(async () => {
    if (!guestGame().problem) return;
    const isOver = state.me || (await post({ moves: [] }))?.ok;
    if (!isOver) return recheckSoon();
    if (guestGame().problem) updateGuest({ problem: "" });
  }, RECHECK_MS);
}

/** @param {Partial<Rules> & {level?: number, moves: Cell[]}} game */
function post(game) {
  const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify(game)];
  return fetchWithin(TIMEOUT_MS, "guest/move", { method: "POST", headers, body });
}

/**
 * Whose turn it is, or how the game ended.
 * @param {GuestGame} game
 */
export function status(game) {
  const { isForTwo, result, unconfirmed } = game;
  const moves = shownMoves(game);
  if (result && !result.winner) return "It is a draw";
  if (isForTwo) return result ? `${result.winner} wins!` : `${markOfMove(moves.length)}’s turn`;
  if (result) return result.winner === "X" ? "You won!" : "The computer won";
  if (unconfirmed) return "Thinking…";
  return moves.length === 0 ? "Pick a square to play" : "Your turn";
}
