/** @file The fields for a board and a clock. They offer the sizes and lines that the server allows. */

import { find } from "../dom.js";
import { PRESETS, offerPresets } from "./presets.js";

/** @import {Limits, Rules} from "./protocol.js" */

export class RulesForm {
  #rows = find("rows", HTMLSelectElement);
  #columns = find("columns", HTMLSelectElement);
  #win = find("win", HTMLSelectElement);
  #clock = find("move-seconds", HTMLSelectElement);
  #markPreset = offerPresets(find("presets", HTMLElement), (rules) => this.#choose(rules));
  /** @type {Limits | null} */
  #limits = null;

  constructor() {
    for (const side of [this.#rows, this.#columns])
      side.addEventListener("change", () => this.#offerLines());
    this.#win.addEventListener("change", () => this.#markPreset(this.rules()));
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
    this.#choose(PRESETS[0]);
  }

  /** Lets the next {@link offer} start afresh. */
  forget() {
    this.#limits = null;
  }

  /** @param {Rules} preset */
  #choose({ rows, columns }) {
    this.#rows.value = String(rows);
    this.#columns.value = String(columns);
    this.#rows.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #offerLines() {
    if (!this.#limits) return;
    const { rows, columns } = this.rules();
    fill(this.#win, this.#limits.min_win, Math.max(rows, columns));
    const preset = PRESETS.find((rules) => rules.rows === rows && rules.columns === columns);
    this.#win.value = String(preset?.win ?? Math.min(rows, columns, this.#limits.max_default_win));
    this.#markPreset(this.rules());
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
