/** @file Draws the game in progress: the title bar, the two sides, the board and whose turn it is. */

import { find, make } from "../dom.js";
import { myMark } from "./account.js";
import { setTitlePrefix } from "./announcer.js";
import { Board } from "./board.js";
import { countdown } from "./countdown.js";
import { setClock } from "./move-clock.js";
import { sideOf, toMove } from "./position.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark, Messages} from "./protocol.js" */

/** @type {Mark[]} */
const MARKS = ["X", "O"];

const leave = find("leave", HTMLButtonElement);
const confirm = find("confirm", HTMLButtonElement);
const turn = find("turn", HTMLElement);
const help = find("help", HTMLElement);
const advice = find("advice", HTMLElement);

export class GameView {
  #game;
  #board;
  /** @type {Cell | null} */
  #preview = null;
  /** @type {Cell | null} */
  #unconfirmed = null;
  /** @type {Messages["hint"] | null} */
  #hint = null;

  /**
   * @param {Game} game
   * @param {{play: (cell: Cell) => void, leave: () => void}} actions
   */
  constructor(game, actions) {
    this.#game = game;
    this.#board = new Board(game, (cell, sure) => {
      if (sure || String(cell) === String(this.#preview)) return actions.play(cell);
      this.#preview = cell;
      this.#draw();
    });
    confirm.onclick = () => this.#preview && actions.play(this.#preview);
    leave.onclick = actions.leave;
    leave.title = myMark(game) ? "Leave game" : "Stop watching";
    leave.setAttribute("aria-label", leave.title);
    find("game-start", HTMLElement).textContent =
      (myMark(game) ? "" : "Watching: ") +
      (game.tournament ? "Tournament: " : "") +
      words.rules(game);
    find("game-board", HTMLElement).replaceChildren(this.#board.element);
    help.hidden = advice.hidden = !myMark(game) || !(game.x.level || game.o.level);
    this.showSides(game);
  }

  /**
   * @param {Game} game
   * @param {Cell | null} unconfirmed This player's move, if the server has yet to confirm it.
   */
  update(game, unconfirmed) {
    [this.#game, this.#unconfirmed] = [game, unconfirmed];
    const isTaken = game.moves.some((cell) => String(cell) === String(this.#preview));
    if (this.#hint?.number !== game.moves.length) this.#hint = null;
    if (isTaken || !this.#mayMove()) this.#preview = null;
    this.#draw();
  }

  /** @param {Messages["hint"]} hint */
  showHint(hint) {
    this.#hint = hint;
    this.#draw();
    this.#board.focus(hint.cell);
  }

  /**
   * @param {number | undefined} ms What the side to move has left, while its clock runs.
   */
  showClock(ms) {
    setClock(ms, myMark(this.#game) === toMove(this.#game));
  }

  focus() {
    this.#board.focus();
  }

  /** Takes all of this game off the page. */
  close() {
    for (const part of document.querySelectorAll("#game-board, .side, .status p")) {
      part.replaceChildren();
    }
    setClock(undefined, false);
    setTitlePrefix(null);
  }

  /** @param {Game} game */
  showSides(game) {
    for (const mark of MARKS) {
      const side = sideOf(game, mark);
      const { name, points, away } = side;
      const detail = side.level ? words.level(side) : words.points(points);
      find(`side-${mark}`, HTMLElement).replaceChildren(
        make("span", { class: `mark ${mark}`, role: "img", "aria-label": mark }),
        make("bdi", { class: "name" }, name),
        make("span", { class: "faint" }, mark === myMark(game) ? `You · ${detail}` : detail),
      );
      this.showAway(mark, away);
    }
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
    if (this.#unconfirmed) return "Sending your move…";
    if (this.#mayMove()) return "Your turn";
    const { name, level } = sideOf(this.#game, toMove(this.#game));
    return level ? `${name} is thinking…` : `${name}’s turn`;
  }

  #mayMove() {
    return myMark(this.#game) === toMove(this.#game) && !this.#unconfirmed;
  }

  #draw() {
    const [game, preview, open] = [this.#game, this.#preview, this.#mayMove()];
    const mark = myMark(game);
    const hints = this.#hint
      ? [{ cell: this.#hint.cell, text: "★", spoken: "empty, the hint", kind: "better" }]
      : [];
    this.#board.show(game, mark && { mark, open, pending: preview ?? this.#unconfirmed }, hints);
    advice.textContent = this.#hint?.message ?? "";
    find("hint", HTMLButtonElement).toggleAttribute("data-idle", !open);
    find("undo", HTMLButtonElement).toggleAttribute("data-idle", !open || game.moves.length < 2);
    for (const side of MARKS) {
      find(`side-${side}`, HTMLElement).classList.toggle("to-move", side === toMove(game));
    }
    turn.textContent = preview ? "Tap again to play" : this.turn();
    confirm.hidden = !preview;
    if (preview) confirm.textContent = `Play ${words.cell(preview)}`;
    setTitlePrefix(open ? "Your turn" : null);
  }
}
