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
 * @property {string} problem Why the last move was not played.
 */

const TIMEOUT_MS = 10_000;
const NO_ANSWER = "No connection to the server. Try that move again.";

const EMPTY_BOARD = { moves: [], result: null, preview: null, unconfirmed: null, problem: "" };

/** @type {GuestGame} */
const FIRST_GAME = { rules: PRESETS[0], level: FIRST_LEVEL, isForTwo: false, ...EMPTY_BOARD };

export function guestGame() {
  return state.guest ?? FIRST_GAME;
}

/** Brings back the game that a reload closed. */
export function restoreGuestGame() {
  const { guest } = thisTab();
  if (!guest) return;
  update({ guest });
  if (guest.unconfirmed) move(guest.unconfirmed);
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

/** @param {Cell} cell */
export async function move(cell) {
  // A copy, which tells this move from the same one in a later game.
  const unconfirmed = /** @type {Cell} */ ([...cell]);
  updateGuest({ unconfirmed, preview: null, problem: "" });
  const { rules, level, isForTwo, moves: earlier } = guestGame();
  const moves = [...earlier, cell];
  const body = JSON.stringify({ ...rules, level: isForTwo ? undefined : level, moves });
  const headers = { "Content-Type": "application/json" };
  const response = await fetchWithin(TIMEOUT_MS, "guest/move", { method: "POST", headers, body });
  /** @type {{reply: Cell | null, result: Ending | null, message?: string} | undefined} */
  const answer = await response?.json().catch(() => undefined);
  // A new game may have begun meanwhile.
  if (guestGame().unconfirmed !== unconfirmed) return;
  if (!response?.ok || !answer) {
    const problem = answer?.message ?? NO_ANSWER;
    updateGuest({ unconfirmed: null, problem });
    return announce(problem);
  }
  updateGuest({
    moves: answer.reply ? [...moves, answer.reply] : moves,
    result: answer.result,
    unconfirmed: null,
  });
  announce(`${markOfMove(earlier.length)} played at ${words.cell(cell)}.`);
  if (answer.reply) announce(`The computer played O at ${words.cell(answer.reply)}.`);
  announce(status(guestGame()));
}

/**
 * Whose turn it is, or how the game ended.
 * @param {GuestGame} game
 */
export function status({ isForTwo, moves, result, unconfirmed }) {
  if (result && !result.winner) return "It is a draw";
  if (isForTwo) return result ? `${result.winner} wins!` : `${markOfMove(moves.length)}’s turn`;
  if (result) return result.winner === "X" ? "You won!" : "The computer won";
  if (unconfirmed) return "Thinking…";
  return moves.length === 0 ? "Pick a square to play" : "Your turn";
}
