/**
 * @file Pop-ups, which wait for a choice. At most two are open: the player's own, such as a result
 * or a question about what they pressed, and one that interrupts, such as a request to play.
 *
 * An interruption never covers the player's own pop-up, but joins it. Nor does it take the
 * keyboard from someone who is typing, but stands above the screen like a notice.
 */

import { find, make, setText } from "../dom.js";
import { isTyping, onPress } from "../presses.js";
import { announce } from "./announcer.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {() => unknown} [action] The pop-up closes once this is done, unless it gives null.
 * @property {"link" | "disk"} [needs] What it cannot work without; see outage.js.
 * @property {boolean} [primary]
 * @property {boolean} [escape] Whether the Escape key picks it.
 */

/**
 * @typedef {object} Popup
 * @property {string} title
 * @property {string} text
 * @property {Node} [extra] What to show under the text.
 * @property {Choice[]} choices
 * @property {boolean} [interrupts]
 */

/**
 * @typedef {object} Opened
 * @property {HTMLElement} content
 * @property {HTMLDialogElement} dialog
 * @property {(popup: Popup) => void} redraw
 * @property {() => void} close Closes it with no choice made.
 */

/** @type {Record<"own" | "interruption", Opened | null>} */
const opened = { own: null, interruption: null };

/**
 * Opens a pop-up, in place of any other of its kind.
 * @param {Popup} popup
 * @returns {() => void} Closes it with no choice made.
 */
export function openPopup(popup) {
  return open(popup).close;
}

/** A pop-up that is drawn from the page's state, so that its words and choices follow that. */
export class LivePopup {
  /** @type {{key: number | undefined, entry: Opened} | null} */
  #shown = null;

  /**
   * Opens the pop-up, or brings it up to date. With no arguments, closes it.
   * @param {number} [key] Tells one pop-up from the next.
   * @param {Popup} [popup]
   */
  show(key, popup) {
    if (!popup || key !== this.#shown?.key) {
      this.#shown?.entry.close();
      this.#shown = null;
    }
    if (!popup) return;
    // If another pop-up has taken its place, it comes back once that has gone.
    if (this.#shown && opened[kindOf(popup)]) this.#shown.entry.redraw(popup);
    else this.#shown = { key, entry: open(popup) };
  }
}

/** @param {Popup} popup */
function kindOf({ interrupts }) {
  return interrupts ? "interruption" : "own";
}

/** @param {Popup} popup */
function open(popup) {
  const kind = kindOf(popup);
  const close = () => {
    if (opened[kind] !== entry) return;
    remove(kind);
    if (kind === "own") placeInterruption();
  };
  const entry = build(popup, `${kind}-popup`, close);
  remove(kind);
  opened[kind] = entry;
  if (kind === "own") {
    if (opened.interruption) detach(opened.interruption);
    showModal(entry);
  }
  placeInterruption();
  if (!entry.dialog.matches(":modal")) announce(`${popup.title}. ${popup.text}`);
  return entry;
}

export function closePopups() {
  remove("interruption");
  remove("own");
}

/**
 * @param {Popup} popup
 * @param {string} id
 * @param {() => void} close
 * @returns {Opened}
 */
function build(popup, id, close) {
  // No button starts with the focus, so a key that was meant for the page makes no choice.
  const heading = make("h2", { id: `${id}-title`, tabindex: "-1", autofocus: "" });
  const text = make("p", { id: `${id}-text` });
  const row = make("div", { class: "choices" });
  const content = make("div", { class: "popup-content" }, heading, text, popup.extra ?? "", row);
  const labels = { "aria-labelledby": heading.id, "aria-describedby": text.id };
  const dialog = make("dialog", { class: "card popup", ...labels });
  // Escape, or a phone's Back button.
  dialog.addEventListener("cancel", () => {
    popup.choices.find((choice) => choice.escape)?.action?.();
    close();
  });

  /**
   * @param {Choice} choice
   * @param {number} index
   */
  const makeButton = ({ label, needs, primary }, index) => {
    const button = make("button", primary ? { class: "primary" } : {}, label);
    if (needs) button.dataset.needs = needs;
    onPress(button, async () => (await popup.choices[index].action?.()) === null || close());
    return button;
  };

  /** @param {Popup} latest */
  const redraw = (latest) => {
    popup = latest;
    setText(heading, popup.title);
    setText(text, popup.text);
    if (row.textContent === popup.choices.map(({ label }) => label).join("")) return;
    if (row.contains(document.activeElement)) heading.focus();
    row.replaceChildren(...popup.choices.map(makeButton));
  };
  redraw(popup);
  return { content, dialog, redraw, close };
}

function placeInterruption() {
  const { own, interruption } = opened;
  if (!interruption) return;
  if (own) return own.dialog.append(interruption.content);
  if (!isTyping()) return showModal(interruption);
  interruption.dialog.replaceChildren(interruption.content);
  interruption.dialog.open = true;
  find("tray", HTMLElement).append(interruption.dialog);
}

/** @param {Opened} popup */
function showModal({ content, dialog }) {
  dialog.replaceChildren(make("p", { class: "problem outage", role: "alert" }), content);
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Opened} popup */
function detach({ content, dialog }) {
  dialog.close();
  dialog.remove();
  content.remove();
}

/** @param {keyof opened} kind */
function remove(kind) {
  const popup = opened[kind];
  opened[kind] = null;
  if (popup) detach(popup);
}
