/** @file Draws the game in progress: the title bar, the two sides, the board and whose turn it is. */

import { find, make } from "../dom.js";
import { myMark } from "./account.js";
import { flag } from "./attention.js";
import { Board } from "./board.js";
import { countdown } from "./countdown.js";
import { sideOf, toMove } from "./position.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark} from "./protocol.js" */

/** @type {Mark[]} */
const MARKS = ["X", "O"];

const leave = find("leave", HTMLButtonElement);
const confirm = find("confirm", HTMLButtonElement);

export class GameWindow {
  #game;
  #board;
  /** @type {Cell | null} */
  #preview = null;

  /**
   * @param {Game} game
   * @param {{play: (cell: Cell) => void, leave: () => void}} actions
   */
  constructor(game, actions) {
    this.#game = game;
    this.#board = new Board(game, (cell, sure) => {
      if (sure || String(cell) === String(this.#preview)) return actions.play(cell);
      this.#draw(cell, null);
    });
    confirm.onclick = () => this.#preview && actions.play(this.#preview);
    leave.onclick = actions.leave;
    leave.title = myMark(game) ? "Leave game" : "Stop watching";
    leave.setAttribute("aria-label", leave.title);
    find("game-start", HTMLElement).textContent =
      (myMark(game) ? "" : "Watching: ") + words.rules(game);
    find("game-board", HTMLElement).replaceChildren(this.#board.element);
    for (const mark of MARKS) this.#nameSide(mark);
    for (const mark of MARKS) this.showAway(mark, sideOf(game, mark).away);
  }

  /** @param {Cell | null} unconfirmed This player's move, if the server has yet to confirm it. */
  update(unconfirmed) {
    this.#draw(null, unconfirmed);
  }

  focus() {
    this.#board.focus();
  }

  /**
   * @param {Mark} mark
   * @param {number | null} seconds How long that side has to come back, or null if it is here.
   */
  showAway(mark, seconds) {
    const notice = find(`away-${mark}`, HTMLElement);
    notice.hidden = seconds === null;
    if (seconds === null) return;
    const { name } = sideOf(this.#game, mark);
    notice.replaceChildren(`${name} lost the connection. Waiting `, countdown(seconds));
  }

  /** `Your turn`, or whose it is. */
  turn() {
    const mark = toMove(this.#game);
    if (mark === myMark(this.#game)) return "Your turn";
    const { name, level } = sideOf(this.#game, mark);
    return level ? `${name} is thinking…` : `${name}’s turn`;
  }

  /**
   * @param {Cell | null} preview
   * @param {Cell | null} unconfirmed
   */
  #draw(preview, unconfirmed) {
    const game = this.#game;
    const mark = myMark(game);
    const open = mark === toMove(game) && !unconfirmed;
    this.#preview = preview;
    this.#board.show(game, mark && { mark, open, ghost: preview ?? unconfirmed });
    for (const side of MARKS) {
      find(`side-${side}`, HTMLElement).classList.toggle("to-move", side === toMove(game));
    }
    find("turn", HTMLElement).textContent = preview ? "Tap it again, or" : this.turn();
    confirm.hidden = !preview;
    if (preview) confirm.textContent = `Play ${words.cell(preview)}`;
    flag(open ? "Your turn" : null);
  }

  /** @param {Mark} mark */
  #nameSide(mark) {
    const { name, level, points } = sideOf(this.#game, mark);
    const detail = level ? `Level: ${level}` : words.points(points);
    find(`side-${mark}`, HTMLElement).replaceChildren(
      make("span", { class: `mark ${mark}`, role: "img", "aria-label": mark }),
      make("bdi", { class: "name" }, name),
      make("span", { class: "faint" }, mark === myMark(this.#game) ? `You · ${detail}` : detail),
    );
  }
}
