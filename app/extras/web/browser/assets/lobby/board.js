/** @file A board of buttons, played by mouse, keyboard or touch. */

import { make } from "../dom.js";
import { markOfMove } from "./position.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark, Rules} from "./protocol.js" */

/** On a board with a longer side or smaller cells than these, a finger or a stylus can miss. */
const MAX_SURE_SIDE = 7;
const MIN_SURE_CELL_PX = 40;

/** @type {Record<string, Cell | undefined>} */
const KEY_STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @typedef {object} Turn
 * @property {Mark} mark
 * @property {boolean} open Whether a cell may be picked now.
 * @property {Cell | null} pending A cell that is previewed, or sent but not yet confirmed.
 */

/**
 * What is written on an empty cell.
 * @typedef {object} Note
 * @property {Cell} cell
 * @property {string} text
 * @property {string} spoken
 * @property {string} kind Its class, for the colour.
 */

/**
 * @typedef {object} BoardOptions
 * @property {(cell: Cell, sure: boolean) => void} [pick] Told of each press on an open cell, and
 *   whether that can be trusted to be the cell that was meant. Without it, the board is a picture.
 * @property {boolean} [numbered] Whether rows and columns show their numbers. They must wherever
 *   text can name a cell.
 */

export class Board {
  #rules;
  #buttons;
  #byMouse = true;
  #isPicture;

  /**
   * @param {Rules} rules
   * @param {BoardOptions} options
   */
  constructor(rules, { pick, numbered = false } = {}) {
    const { rows, columns } = (this.#rules = rules);
    this.#isPicture = !pick;
    this.#buttons = Array.from({ length: rows * columns }, (_, index) => {
      const button = make("button", { tabindex: "-1" }, make("span"));
      const cell = this.#cellAt(index);
      button.addEventListener("keydown", (event) => this.#step(event, cell));
      button.addEventListener("focus", () => this.#makeTabStop(button));
      button.addEventListener("click", (event) => {
        if (button.getAttribute("aria-disabled") === "true") return;
        pick?.(cell, event.detail === 0 || this.#byMouse || this.#hasLargeCells(button));
      });
      return button;
    });
    this.#makeTabStop(this.#buttons[this.#indexOf([rows >> 1, columns >> 1])]);
    const label = `Board, ${words.rules(rules)}`;
    const grid = make("div", { class: "board", role: "group", "aria-label": label });
    grid.append(...this.#buttons);
    if (numbered) grid.append(numbers("row-numbers", rows), numbers("column-numbers", columns));
    grid.addEventListener("pointerdown", (event) => {
      this.#byMouse = event.pointerType === "mouse";
    });
    this.element = make("div", { class: "board-frame" }, grid);
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--columns", String(columns));
    this.element.classList.toggle("numbered", numbered);
    new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect)).observe(this.element);
  }

  /**
   * @param {Pick<Game, "moves" | "result">} game
   * @param {Turn | null} turn Null for someone who only watches.
   * @param {Note[]} notes
   */
  show({ moves, result }, turn, notes = []) {
    const noteAt = new Map(notes.map((note) => [this.#indexOf(note.cell), note]));
    const marks = new Map(moves.map((cell, number) => [this.#indexOf(cell), markOfMove(number)]));
    const line = new Set(result?.line.map((cell) => this.#indexOf(cell)));
    const last = result?.line.length ? undefined : [...marks.keys()].at(-1);
    this.#buttons.forEach((button, index) => {
      const [mark, cell] = [marks.get(index), this.#cellAt(index)];
      const [inRow, inColumn] = cell.map((part, axis) => part === turn?.pending?.[axis]);
      const pending = inRow && inColumn;
      const open = !mark && Boolean(turn?.open);
      const note = mark || pending ? undefined : noteAt.get(index);
      const drawn = mark ?? (open || pending ? turn?.mark : undefined);
      const [content] = button.children;
      content.className = note ? "note" : drawn ? `mark ${drawn}` : "";
      if (note || content.textContent) content.textContent = note?.text ?? "";
      button.className = mark ?? `empty ${note?.kind ?? ""}`;
      button.classList.toggle("last", index === last);
      button.classList.toggle("winning", line.has(index));
      button.classList.toggle("pending", pending);
      button.classList.toggle("crosshair", (inRow || inColumn) && Boolean(turn?.open));
      button.setAttribute("aria-label", `${words.cell(cell)}, ${mark ?? note?.spoken ?? "empty"}`);
      // A disabled button would lose the focus, so only a picture has those.
      button.setAttribute("aria-disabled", String(!open));
      button.disabled = this.#isPicture;
    });
  }

  /** @param {Cell} [cell] The cursor's cell, unless given. */
  focus(cell) {
    const button = cell
      ? this.#buttons[this.#indexOf(cell)]
      : this.#buttons.find(({ tabIndex }) => tabIndex === 0);
    button?.focus({ preventScroll: true });
  }

  /**
   * Makes the cells as large as the frame allows, in whole pixels, which keep the lines even.
   * Container units would do it in CSS, but came only with Safari 16.
   * @param {DOMRectReadOnly} room
   */
  #fit({ width, height }) {
    const cell = Math.floor(Math.min(width / this.#rules.columns, height / this.#rules.rows));
    this.element.style.setProperty("--cell", `${cell}px`);
    this.element.style.setProperty("--gap", `${Math.min(Math.max(Math.floor(cell / 22), 1), 6)}px`);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} from
   */
  #step(event, [row, column]) {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const toRow = Math.min(Math.max(row + step[0], 0), this.#rules.rows - 1);
    const toColumn = Math.min(Math.max(column + step[1], 0), this.#rules.columns - 1);
    this.#buttons[this.#indexOf([toRow, toColumn])].focus();
  }

  /**
   * The whole board is one stop for the Tab key.
   * @param {HTMLButtonElement} stop
   */
  #makeTabStop(stop) {
    for (const button of this.#buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {HTMLButtonElement} button */
  #hasLargeCells(button) {
    const side = Math.max(this.#rules.rows, this.#rules.columns);
    return side <= MAX_SURE_SIDE && button.offsetWidth >= MIN_SURE_CELL_PX;
  }

  /** @param {Cell} cell */
  #indexOf([row, column]) {
    return row * this.#rules.columns + column;
  }

  /**
   * @param {number} index
   * @returns {Cell}
   */
  #cellAt(index) {
    return [Math.floor(index / this.#rules.columns), index % this.#rules.columns];
  }
}

/**
 * The numbers along one edge. A screen reader hears them in each cell's label instead.
 * @param {string} kind
 * @param {number} length
 */
function numbers(kind, length) {
  const labels = Array.from({ length }, (_, index) => make("span", {}, String(index + 1)));
  return make("div", { class: kind, "aria-hidden": "true" }, ...labels);
}
