/**
 * @file Stops a bad entry before it is sent, and lets a click on the board fill in the move.
 * It also sets the attributes that XHTML 1.0 does not allow in the markup.
 */

import { find, hasScreenKeyboard } from "../dom.js";
import { guardPresses } from "../presses.js";
import { checkAnswer, checkMove, coordinate } from "./checks.js";

guardPresses();
document.body.classList.add("scripted");
document.querySelector(".masthead")?.setAttribute("role", "banner");
document.querySelector(".sheet")?.setAttribute("role", "main");
if (document.getElementById("start")) setUpStart();
if (document.getElementById("move")) setUpMove();

function setUpStart() {
  const first = find("first", HTMLInputElement);
  // Each visit gets a game of its own, and Back returns to the same one.
  const seed = history.state?.seed ?? Math.floor(Math.random() * 2 ** 32);
  history.replaceState({ seed }, "");
  find("seed", HTMLInputElement).value = String(seed);
  validate(find("start", HTMLFormElement), [first], () => checkAnswer(first.value));
}

function setUpMove() {
  const [form, board] = [find("move", HTMLFormElement), find("board", HTMLTableElement)];
  const [x, y] = [find("x", HTMLInputElement), find("y", HTMLInputElement)];
  const cells = [...board.tBodies[0].rows].map((row) => [...row.querySelectorAll("td")]);
  const marks = cells.map((row) => row.map((cell) => cell.textContent ?? ""));
  x.inputMode = y.inputMode = "numeric";
  validate(form, [x, y], () => checkMove(x.value, y.value, marks));

  form.addEventListener("input", () => {
    const [column, row] = [coordinate(x.value, cells[0].length), coordinate(y.value, cells.length)];
    board.querySelector(".chosen")?.classList.remove("chosen");
    if (column && row) cells[row - 1][column - 1].classList.add("chosen");
  });
  board.classList.add("clickable");
  cells.forEach((row, rowIndex) => {
    row.forEach((cell, columnIndex) => {
      cell.addEventListener("click", () => {
        [x.value, y.value] = [String(columnIndex + 1), String(rowIndex + 1)];
        form.dispatchEvent(new Event("input"));
        focusUnlessTouch(y);
      });
    });
  });
}

/**
 * Lets the form go only when `check` finds nothing wrong, and otherwise says what is.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement[]} fields
 * @param {() => import("./checks.js").Problem | null} check
 */
function validate(form, fields, check) {
  const notice = find("problem", HTMLElement);
  /** @param {import("./checks.js").Problem | null} problem */
  const show = (problem) => {
    notice.textContent = problem?.message ?? "";
    for (const field of fields)
      field.setAttribute("aria-invalid", `${field.id === problem?.field}`);
  };
  notice.setAttribute("role", "alert");
  for (const field of fields) field.autocomplete = "off";
  form.addEventListener("input", () => show(null));
  form.addEventListener("submit", (event) => {
    const problem = check();
    show(problem);
    if (!problem) return;
    event.preventDefault();
    const field = find(problem.field, HTMLInputElement);
    field.focus();
    field.select();
  });
  focusUnlessTouch(fields[0]);
}

/**
 * On a phone, focus would bring up a keyboard over the board.
 * @param {HTMLInputElement} field
 */
function focusUnlessTouch(field) {
  if (!hasScreenKeyboard()) field.focus();
}
