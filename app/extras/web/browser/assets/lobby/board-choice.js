/** @file The board and the clock for the next game. */

import { find, setText } from "../dom.js";
import { onSignOut } from "./account.js";
import * as link from "./link.js";
import { RulesForm } from "./rules-form.js";
import * as words from "./words.js";

const form = new RulesForm();

export const chosenRules = () => form.rules();
export const chosenClock = () => form.clock();

/** @param {() => void} listener */
export function onRulesChange(listener) {
  find("board-choice", HTMLFormElement).addEventListener("change", listener);
}

// On a phone, these would push the players out of the first screen.
find("more-rules", HTMLDetailsElement).open = matchMedia("(min-width: 48rem)").matches;
onRulesChange(() => {
  setText("chosen-rules", `${words.rules(chosenRules())}, ${words.clock(chosenClock())}`);
});

// A reconnect keeps the choice.
link.on("signed_in", ({ limits }) => form.offer(limits));
onSignOut(() => form.forget());
