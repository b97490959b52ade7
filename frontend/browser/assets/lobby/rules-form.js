/** @file The fields for a board and a clock. They offer the sizes and lines that the server allows. */

import { find } from "../dom.js";

/** @import {Limits, Rules} from "./protocol.js" */

export class RulesForm {
  #rows = find("rows", HTMLSelectElement);
  #columns = find("columns", HTMLSelectElement);
  #win = find("win", HTMLSelectElement);
  #clock = find("move-seconds", HTMLSelectElement);
  #presets = [...find("presets", HTMLElement).querySelectorAll("button")];
  /** @type {Limits | null} */
  #limits = null;

  constructor() {
    for (const side of [this.#rows, this.#columns])
      side.addEventListener("change", () => this.#offerLines());
    for (const preset of this.#presets)
      preset.addEventListener("click", () => this.#chooseSize(preset.value));
  }

  /** @returns {Rules} */
  rules() {
    const [rows, columns, win] = [this.#rows, this.#columns, this.#win].map(({ value }) =>
      Number(value),
    );
    return { rows, columns, win };
  }

  /** The seconds for a move, or null for no clock. */
  clock() {
    return Number(this.#clock.value) || null;
  }

  /**
   * Fills the form, unless it is filled already.
   * @param {Limits} limits
   */
  offer(limits) {
    if (this.#limits) return;
    this.#limits = limits;
    for (const side of [this.#rows, this.#columns]) fill(side, limits.min_side, limits.max_side);
    this.#chooseSize(this.#presets[0].value);
  }

  /** Lets the next {@link offer} start afresh. */
  forget() {
    this.#limits = null;
  }

  /** @param {string} side */
  #chooseSize(side) {
    this.#rows.value = this.#columns.value = side;
    this.#rows.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #offerLines() {
    if (!this.#limits) return;
    const { rows, columns } = this.rules();
    fill(this.#win, this.#limits.min_win, Math.max(rows, columns));
    this.#win.value = String(Math.min(rows, columns, this.#limits.max_default_win));
    for (const preset of this.#presets) {
      preset.setAttribute(
        "aria-pressed",
        String(Number(preset.value) === rows && rows === columns),
      );
    }
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {number} lowest
 * @param {number} highest
 */
function fill(select, lowest, highest) {
  select.replaceChildren();
  for (let number = lowest; number <= highest; number++) select.add(new Option(String(number)));
}
