/** @file A place on the page for a board. The board stays while its game does, and so does the focus. */

import { Board } from "./board.js";

/** @import {BoardOptions} from "./board.js" */
/** @import {Rules} from "./protocol.js" */

export class BoardSlot {
  #element;
  #options;
  /** @type {{key: number | string, board: Board} | null} */
  #shown = null;

  /**
   * @param {HTMLElement} element
   * @param {BoardOptions} options
   */
  constructor(element, options = {}) {
    this.#element = element;
    this.#options = options;
  }

  /** @param {number | string} key */
  holds(key) {
    return this.#shown?.key === key;
  }

  /**
   * @param {number | string} key What tells one game from the next, such as its id.
   * @param {Rules} rules
   */
  boardFor(key, rules) {
    if (this.#shown?.key !== key) {
      this.#shown = { key, board: new Board(rules, this.#options) };
      this.#element.replaceChildren(this.#shown.board.element);
    }
    return this.#shown.board;
  }

  clear() {
    this.#shown = null;
    this.#element.replaceChildren();
  }
}
