/** @file The board for the next game. It offers only sizes and lines that can be played. */

import { find } from "../dom.js";

/** @import {Rules} from "./protocol.js" */

const SHORTEST = 3;
const LONGEST_SIDE = 25;
const LONGEST_USUAL_LINE = 5;

const form = find("board-choice", HTMLFormElement);
const rows = find("rows", HTMLSelectElement);
const columns = find("columns", HTMLSelectElement);
const win = find("win", HTMLSelectElement);
const presets = [...form.querySelectorAll("button")];

/** @returns {Rules} */
export function chosenRules() {
  return { rows: Number(rows.value), columns: Number(columns.value), win: Number(win.value) };
}

/** @param {() => void} listener */
export function onRulesChange(listener) {
  form.addEventListener("change", listener);
}

fill(rows, LONGEST_SIDE, SHORTEST);
fill(columns, LONGEST_SIDE, SHORTEST);
suitLineToSize();
markPreset();

rows.addEventListener("change", suitLineToSize);
columns.addEventListener("change", suitLineToSize);
onRulesChange(markPreset);

for (const preset of presets) {
  preset.addEventListener("click", () => {
    rows.value = columns.value = preset.value;
    rows.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

function suitLineToSize() {
  const sides = [Number(rows.value), Number(columns.value)];
  fill(win, Math.max(...sides), Math.min(...sides, LONGEST_USUAL_LINE));
}

function markPreset() {
  for (const preset of presets) {
    const matches = preset.value === rows.value && preset.value === columns.value;
    preset.setAttribute("aria-pressed", String(matches));
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {number} highest
 * @param {number} chosen
 */
function fill(select, highest, chosen) {
  select.replaceChildren();
  for (let number = SHORTEST; number <= highest; number++) select.add(new Option(String(number)));
  select.value = String(chosen);
}
