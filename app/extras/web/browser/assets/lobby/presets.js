/** @file The boards that one press picks. */

import { make } from "../dom.js";
import * as words from "./words.js";

/** @import {Rules} from "./protocol.js" */

/**
 * After 3×3 come boards on which good play has winners. 4×4 with four, for one, is always a draw.
 * @type {Rules[]}
 */
export const PRESETS = [
  { rows: 3, columns: 3, win: 3 },
  { rows: 6, columns: 6, win: 4 },
  { rows: 15, columns: 15, win: 5 },
];

/**
 * Puts a button for each preset into `row`.
 * @param {HTMLElement} row
 * @param {(rules: Rules) => void} choose
 * @returns {(chosen: Rules) => void} Marks the button of these rules, if they have one.
 */
export function offerPresets(row, choose) {
  const buttons = PRESETS.map((rules) => {
    const label = `${rules.rows}×${rules.columns}`;
    const button = make("button", { type: "button", title: words.rules(rules) }, label);
    button.addEventListener("click", () => choose(rules));
    return button;
  });
  row.replaceChildren(...buttons);
  return (chosen) => {
    for (const button of buttons) {
      button.setAttribute("aria-pressed", String(button.title === words.rules(chosen)));
    }
  };
}
