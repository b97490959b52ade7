/** @file The board and the clock for the next game. */

import { find } from "../dom.js";
import { onSignOut } from "./account.js";
import * as link from "./link.js";
import { RulesForm } from "./rules-form.js";

const form = new RulesForm();

export const chosenRules = () => form.rules();
export const chosenClock = () => form.clock();

/** @param {() => void} listener */
export function onRulesChange(listener) {
  find("board-choice", HTMLFormElement).addEventListener("change", listener);
}

// A reconnect keeps the choice.
link.on("signed_in", ({ limits }) => form.offer(limits));
onSignOut(() => form.forget());
