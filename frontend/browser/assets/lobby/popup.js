/** @file Pop-ups. The newest covers the others, which come back as it closes. */

import { make } from "../dom.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {() => void} [action]
 * @property {boolean} [primary]
 * @property {boolean} [escape] Whether the Escape key picks it.
 */

/**
 * @typedef {object} Popup
 * @property {string} title
 * @property {string} text
 * @property {Node} [extra] What to show under the text.
 * @property {Choice[]} choices
 */

let count = 0;

/**
 * @param {Popup} popup
 * @returns {() => void} Closes it with no choice made.
 */
export function openPopup({ title, text, extra, choices }) {
  const id = `popup-${count++}`;
  /** @param {Choice} [choice] */
  const close = (choice) => {
    if (!dialog.isConnected) return;
    dialog.close();
    dialog.remove();
    choice?.action?.();
  };
  const buttons = choices.map((choice) => {
    const button = make("button", choice.primary ? { class: "primary" } : {}, choice.label);
    button.addEventListener("click", () => close(choice));
    return button;
  });
  // Where there is a choice no button starts with the focus, so a key meant for the page makes none.
  const heading = make("h2", { id: `${id}-title`, tabindex: "-1" }, title);
  (buttons.length === 1 ? buttons[0] : heading).autofocus = true;
  const dialog = make(
    "dialog",
    { class: "card popup", "aria-labelledby": heading.id, "aria-describedby": `${id}-text` },
    heading,
    make("p", { id: `${id}-text` }, text),
    extra ?? "",
    make("div", { class: "choices" }, ...buttons),
  );
  dialog.addEventListener("close", () => close(choices.find((choice) => choice.escape)));
  document.body.append(dialog);
  dialog.showModal();
  return () => close();
}

/**
 * A pop-up that only tells.
 * @param {string} title
 * @param {string} text
 */
export function notify(title, text) {
  openPopup({ title, text, choices: [{ label: "OK", primary: true }] });
}

/** Closes every pop-up with no choice made, and the scoreboard too. */
export function closePopups() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    if (dialog.classList.contains("popup")) dialog.remove();
  }
}
