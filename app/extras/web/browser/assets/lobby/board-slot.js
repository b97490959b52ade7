/** @file A place on the page for a board. The board stays while its game does, and so does the focus. */

import { Board } from "./board.js";

/** @import {BoardOptions} from "./board.js" */
/** @import {Rules} from "./protocol.js" */

export class BoardSlot {
  #element;
  #options;
  /** @type {{key: number | string, board: Board} | null} */
  #held = null;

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
    return this.#held?.key === key;
  }

  /**
   * @param {number | string} key What tells one game from the next, such as its id.
   * @param {Rules} rules
   */
  boardFor(key, rules) {
    if (this.#held?.key !== key) {
      this.#held = { key, board: new Board(rules, this.#options) };
      this.#element.replaceChildren(this.#held.board.element);
    }
    return this.#held.board;
  }

  clear() {
    this.#held = null;
    this.#element.replaceChildren();
  }
}
