/** @file What a pasted list would add: a tick for each row, and a question for each held name. */

import { find, make, setText } from "../dom.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { askForName } from "./rename.js";

/** @import {Member, NameCheck} from "../lobby/protocol.js" */

/** @typedef {{name: string, doubt: string}} PastedRow */
/** @typedef {{name: string, check: NameCheck, tick: HTMLInputElement}} Entry */

const add = find("add-pupils", HTMLButtonElement);

export class Preview {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Map<string, boolean>} The ticks that the host has changed, by name. */
  #ticks = new Map();
  /** @type {Set<number>} The players whom the host has chosen to take over. */
  #adopted = new Set();
  #isCurrent = false;
  #checkAgain;

  /** @param {() => unknown} checkAgain Called when the holder of a name has been renamed. */
  constructor(checkAgain) {
    this.#checkAgain = checkAgain;
  }

  /** Nothing can be added until the next {@link show}. */
  expire() {
    this.#isCurrent = false;
    add.disabled = true;
  }

  /**
   * @param {PastedRow[]} pasted One that is in doubt starts with no tick.
   * @param {NameCheck[]} checks
   */
  show(pasted, checks) {
    this.#isCurrent = true;
    this.#entries = [];
    if (pasted.length === 0) [this.#ticks, this.#adopted] = [new Map(), new Set()];
    const rows = checks.map((check, at) => this.#addRow(pasted[at], check));
    find("preview-rows", HTMLElement).replaceChildren(...rows);
    find("preview", HTMLElement).hidden = rows.length === 0;
    this.#sumUp();
  }

  chosen() {
    const ticked = this.#ticked();
    const held = ticked.filter(({ check }) => check.status === "held");
    return { names: ticked.map(({ name }) => name), adopt: held.map(({ name }) => name) };
  }

  hasRefusals() {
    return this.#count("refused") > 0;
  }

  #ticked() {
    return this.#entries.filter(({ tick }) => tick.checked);
  }

  /** @param {NameCheck["status"]} status */
  #count(status) {
    return this.#entries.filter(({ check }) => check.status === status).length;
  }

  /**
   * @param {PastedRow} pasted
   * @param {NameCheck} check
   */
  #addRow({ name, doubt: rowDoubt }, check) {
    const doubt = rowDoubt || describeKnownPupil(check);
    const tick = make("input", { type: "checkbox" });
    tick.disabled = check.status === "listed" || check.status === "refused";
    tick.checked = !tick.disabled && (this.#ticks.get(name) ?? !doubt);
    tick.addEventListener("change", () => {
      this.#ticks.set(name, tick.checked);
      this.#sumUp();
    });
    const label = make("label", { class: "tick" }, tick, make("bdi", { class: "name" }, name));
    const row = make("li", {}, label);
    if (check.status === "listed") row.append(remark("faint", "Listed already"));
    else if (doubt) row.append(remark("faint", doubt));
    else if (check.status === "refused") row.append(remark("refused", check.message));
    if (check.status === "held") {
      const question = this.#question(name, check.holder);
      question.hidden = !tick.checked;
      tick.addEventListener("change", () => (question.hidden = !tick.checked));
      row.append(question);
    }
    if (!(doubt && tick.disabled)) this.#entries.push({ name, check, tick });
    return row;
  }

  /**
   * @param {string} name
   * @param {Member} holder
   */
  #question(name, holder) {
    const who = holder.removed ? "A removed player" : "A player who is not listed";
    const text =
      `${who} is called ${holder.name}, and has ${words.points(holder.points)}. Is that this pupil? ` +
      "If so, they must sign in again with their slip, and any game of theirs is stopped.";
    const yes = make(
      "button",
      { "aria-pressed": String(this.#adopted.has(holder.id)) },
      "Yes, take them over",
    );
    const no = make("button", {}, "No, rename them");
    onPress(yes, () => {
      if (!this.#adopted.delete(holder.id)) this.#adopted.add(holder.id);
      yes.setAttribute("aria-pressed", String(this.#adopted.has(holder.id)));
      this.#sumUp();
    });
    onPress(no, () => askForName(holder, this.#checkAgain));
    const answers = make("div", { class: "buttons" }, yes, no);
    return make(
      "div",
      { class: "question", role: "group", "aria-label": name },
      make("p", {}, text),
      answers,
    );
  }

  #sumUp() {
    const ticked = this.#ticked();
    const open = ticked.filter(
      ({ check }) => check.status === "held" && !this.#adopted.has(check.holder.id),
    );
    const [listed, refused] = [this.#count("listed"), this.#count("refused")];
    const sentences = [
      listed > 0 && `${listed} ${listed === 1 ? "is" : "are"} listed already.`,
      refused > 0 && `${words.count(refused, "name")} cannot be added until corrected in the box.`,
      open.length > 0 &&
        `First answer the question about ${words.list(open.map(({ name }) => name))}.`,
    ];
    setText("preview-summary", sentences.filter(Boolean).join(" "));
    setText(
      add,
      ticked.length > 0 ? `Add ${words.count(ticked.length, "pupil")}` : "Nobody to add",
    );
    add.disabled = !this.#isCurrent || ticked.length === 0 || open.length > 0;
  }
}

/**
 * Why a name that is not listed may still be no newcomer's.
 * @param {NameCheck} check
 */
function describeKnownPupil(check) {
  if (check.status === "held" && check.holder.removed && check.holder.listed) return "Removed";
  if (check.status !== "new" || !check.like) return "";
  return `${check.like.removed ? "Removed" : "Listed already"} as ${check.like.name}`;
}

/**
 * @param {string} kind
 * @param {string} text
 */
function remark(kind, text) {
  return make("span", { class: `small ${kind}` }, text);
}
