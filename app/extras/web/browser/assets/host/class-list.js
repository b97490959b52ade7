/** @file Pasting or choosing a class list, seeing what it would add, and adding it. */

import { find, setText } from "../dom.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { askFirst, onState, send, tell } from "./api.js";
import { orderSlips } from "./new-slips.js";
import { Preview } from "./preview.js";
import { namesIn, readRegister } from "./register.js";

/** @import {ListPreview} from "../lobby/protocol.js" */

const TYPING_MS = 250;
const MAX_NAMED = 5;
const NOT_UTF8 =
  "That file is not CSV in UTF-8, so its names could be garbled. " +
  "Open it in your spreadsheet, copy the names, and paste them here.";

const field = find("register", HTMLTextAreaElement);
const chooser = find("register-file", HTMLInputElement);
const selects = ["first-column", "second-column"].map((id) => find(id, HTMLSelectElement));
const addMore = find("add-more", HTMLButtonElement);
const preview = new Preview(check);

let register = readRegister([]);
let hasPickedColumns = false;
let latestRead = 0;
let latestCheck = 0;
/** Whether the register has yet to be read from what the box holds. */
let isStale = false;
let timer = 0;
let listed = 0;
let isAddingMore = false;

field.addEventListener("input", () => {
  expire();
  timer = setTimeout(read, TYPING_MS);
});

onPress(find("choose-register", HTMLButtonElement), () => chooser.click());

chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const text = await readText(file);
  // The same file may be chosen again, once it is corrected.
  chooser.value = "";
  if (text === null) {
    tell("That file cannot be read", NOT_UTF8);
    return;
  }
  field.value = text;
  await read();
});

for (const [index, select] of selects.entries()) {
  select.addEventListener("change", () => {
    // Picking the other's column changes their order.
    const other = selects[1 - index];
    if (other.value === select.value) other.value = String(register.nameColumns[index] ?? "");
    hasPickedColumns = true;
    setColumns(selects.flatMap(({ value }) => (value ? [Number(value)] : [])));
    check();
  });
}

onPress(addMore, () => {
  isAddingMore = !isAddingMore;
  drawForm();
  field.focus();
});

onPress(find("add-pupils", HTMLButtonElement), async () => {
  if (!(await orderSlips({ type: "add_players", ...preview.chosen() }))) return check();
  // Names that were refused stay, to be corrected.
  isAddingMore = preview.hasRefusals();
  if (!isAddingMore) field.value = "";
  drawForm();
  return read();
});

onPress(find("new-slips", HTMLButtonElement), () => {
  const effect =
    "Every old slip stops working, and every listed pupil is signed out. Their games are stopped, " +
    "and they keep their points. The new slips come next, so keep this page off the projector.";
  askFirst("Replace all slips?", effect, "Replace them", () => orderSlips({ type: "new_codes" }));
});

onState((state) => {
  if (!state) return;
  // The list may have been added without this page hearing of it.
  const hasGrown = state.listed > listed;
  listed = state.listed;
  if (hasGrown && field.value) check();
  setText("listed", words.count(listed, "pupil"));
  drawForm();
});

function drawForm() {
  find("list-actions", HTMLElement).hidden = listed === 0;
  find("paste", HTMLElement).hidden = listed > 0 && !isAddingMore;
  addMore.setAttribute("aria-expanded", String(isAddingMore));
}

/**
 * Null unless the file is text in UTF-8.
 * @param {File} file
 */
async function readText(file) {
  try {
    const bytes = await new Response(file).arrayBuffer();
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 can pass for UTF-8 that is full of zeros.
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

/** What the box held is no longer to be shown or added. */
function expire() {
  isStale = true;
  latestRead++;
  latestCheck++;
  preview.expire();
  clearTimeout(timer);
}

async function read() {
  expire();
  const number = latestRead;
  const reply = await send({ type: "split_register", text: field.value });
  /** @type {{rows: string[][]} | null} */
  const answer = typeof reply === "string" ? null : await reply.json();
  if (number !== latestRead) return;
  if (!answer) {
    setText("register-problem", String(reply));
    preview.show([], []);
    return;
  }
  isStale = false;
  const earlier = register;
  register = readRegister(answer.rows);
  const { rows, headings, columns } = register;
  hasPickedColumns &&= columns.join() === earlier.columns.join();
  const doubts = namesIn(register, register.nameColumns).map(({ doubt }) => doubt);
  const example = rows[doubts.indexOf("")] ?? rows[headings] ?? [];
  const options = () =>
    columns.map((at) => new Option(`${example[at] || "…"} (column ${at + 1})`, String(at)));
  selects[0].replaceChildren(...options());
  selects[1].replaceChildren(...options(), new Option("Nothing more", ""));
  find("name-columns", HTMLElement).hidden = columns.length < 2;
  setColumns((hasPickedColumns ? earlier : register).nameColumns);
  await check();
}

/** @param {number[]} columns */
function setColumns(columns) {
  register.nameColumns = columns;
  find("columns-guessed", HTMLElement).hidden = !register.isGuessed || hasPickedColumns;
  selects.forEach((select, index) => (select.value = String(columns[index] ?? "")));
}

async function check() {
  if (isStale) return;
  const number = ++latestCheck;
  preview.expire();
  let best = await checkNames(register.nameColumns);
  // A list that was added in the other order would otherwise be all newcomers.
  if (listed > 0 && !hasPickedColumns && register.nameColumns.length === 2) {
    const swapped = await checkNames([...register.nameColumns].reverse());
    if (swapped.known > best.known) best = swapped;
  }
  if (number !== latestCheck) return;
  setColumns(best.columns);
  setText("register-problem", best.problem);
  setText("door-note", best.doorNote);
  preview.show(best.rows, best.checks);
}

/** @param {number[]} columns */
async function checkNames(columns) {
  const rows = namesIn(register, columns);
  const reply = await send({ type: "check_players", names: rows.map(({ name }) => name) });
  const problem = typeof reply === "string" ? reply : "";
  /** @type {ListPreview | null} */
  const answer = typeof reply === "string" ? null : await reply.json();
  const checks = answer?.players ?? [];
  const known = checks.filter(({ status }) => status === "listed").length;
  return { columns, rows, checks, known, problem, doorNote: answer ? describeDoor(answer) : "" };
}

/** @param {ListPreview} answer */
function describeDoor({ closes_door: closesDoor, visitors }) {
  if (!closesDoor) return "";
  const rule = "With a list, only its pupils can come in, each with the code on their slip.";
  if (visitors.length === 0) return rule;
  const names = visitors.map(({ name }) => name);
  const who = names.length > MAX_NAMED ? `The ${names.length} who are here` : words.list(names);
  return `${rule} ${who} will be signed out, and their games stopped.`;
}
