/** @file The game that the host has chosen, as both the projector and the host's page draw it. */

import { Board } from "../lobby/board.js";
import { markOfMove, sideOf } from "../lobby/position.js";
import * as words from "../lobby/words.js";

/** @import {Cell, Game} from "../lobby/protocol.js" */

export class ShownBoard {
  #slot;
  /** @type {{rules: string, board: Board} | null} */
  #current = null;

  /** @param {HTMLElement} slot */
  constructor(slot) {
    this.#slot = slot;
  }

  /**
   * @param {Game} game
   * @param {number | null} at How many moves to show, if not all.
   * @param {Cell} [better] The cell to star.
   */
  show(game, at, better) {
    if (this.#current?.rules !== words.rules(game)) {
      this.#current = { rules: words.rules(game), board: new Board(game, { numbered: true }) };
      this.#slot.replaceChildren(this.#current.board.element);
    }
    const moves = game.moves.slice(0, at ?? undefined);
    const result = moves.length === game.moves.length ? game.result : null;
    const notes = better
      ? [{ cell: better, text: "★", spoken: "the better move", kind: "better" }]
      : [];
    this.#current.board.show({ moves, result }, null, notes);
  }
}

/**
 * Which move this is, what it was, and what came of it. The result is kept back until the end.
 * @param {Game} game
 * @param {number | null} at
 */
export function describeMove(game, at) {
  const number = at ?? game.moves.length;
  const nameAt = (/** @type {number} */ move) => sideOf(game, markOfMove(move)).name;
  const isEnd = game.result !== null && number === game.moves.length;
  const next = isEnd ? words.outcome(game) : `${nameAt(number)} to move`;
  if (number === 0) return ["The empty board", next];
  const cell = words.cell(game.moves[number - 1]).replace(/ (?=\d)/g, "\u00a0");
  const last = `${nameAt(number - 1)} played ${cell}`;
  return [`Move ${number} of ${game.moves.length}`, last, next];
}
