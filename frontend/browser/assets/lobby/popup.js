/**
 * @file Pop-ups, which wait for a choice. At most two are open: the player's own, such as a result
 * or a question about what they pressed, and one that interrupts, such as a request to play.
 *
 * An interruption never covers the player's own pop-up, but joins it. Nor does it take the
 * keyboard from someone who is typing, but stands above the screen like a notice.
 */

import { find, make } from "../dom.js";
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

/** @typedef {{content: HTMLElement, dialog: HTMLDialogElement}} Opened */

/** @type {Record<"own" | "interruption", Opened | null>} */
const opened = { own: null, interruption: null };

/**
 * Opens a pop-up, in place of any other of its kind.
 * @param {Popup} popup
 * @returns {() => void} Closes it with no choice made.
 */
export function openPopup(popup) {
  const kind = popup.interrupts ? "interruption" : "own";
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
  return close;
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
function build({ title, text, extra, choices }, id, close) {
  const buttons = choices.map(({ label, action, needs, primary }) => {
    const button = make("button", primary ? { class: "primary" } : {}, label);
    if (needs) button.dataset.needs = needs;
    onPress(button, async () => (await action?.()) === null || close());
    return button;
  });
  // No button starts with the focus, so a key that was meant for the page makes no choice.
  const heading = make("h2", { id: `${id}-title`, tabindex: "-1", autofocus: "" }, title);
  const content = make(
    "div",
    { class: "popup-content" },
    heading,
    make("p", { id: `${id}-text` }, text),
    extra ?? "",
    make("div", { class: "choices" }, ...buttons),
  );
  const labels = { "aria-labelledby": heading.id, "aria-describedby": `${id}-text` };
  const dialog = make("dialog", { class: "card popup", ...labels });
  // Escape, or a phone's Back button.
  dialog.addEventListener("cancel", () => {
    choices.find((choice) => choice.escape)?.action?.();
    close();
  });
  return { content, dialog };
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
