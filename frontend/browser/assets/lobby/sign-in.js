/** @file The first screen: type a nickname, or carry on as a player whom this browser knows. */

import { find, make } from "../dom.js";
import * as link from "./link.js";
import * as memory from "./memory.js";
import { notify } from "./popup.js";
import { isShowing, onShow } from "./screens.js";
import * as words from "./words.js";

/** @import {Recognized} from "./protocol.js" */

/** @typedef {Recognized & {token: string}} Returning */

/** Far more than a name may have. The server gives the reason, so the message must reach it. */
const LONGEST_SENT = 100;

const field = find("sign-in-start", HTMLInputElement);
const problem = find("sign-in-problem", HTMLElement);
const offers = find("offers", HTMLElement);

/**
 * The tokens of each `recognize` that is still unanswered, the oldest first.
 * @type {string[][]}
 */
let questions = [];

/**
 * The name that was submitted, until it has been sent.
 * @type {string | null}
 */
let typed = null;

/** Whether a `sign_in` or `resume` is unanswered, so that a double click makes one player. */
let waiting = false;

find("sign-in-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  if (waiting) return;
  problem.textContent = "";
  typed = [...field.value.trim()].slice(0, LONGEST_SENT).join("");
  // Another tab may have become that player since the offers were drawn, so ask again first.
  recognize();
});

onShow("sign-in", startOver);
link.on("opened", () => {
  questions = [];
  startOver();
});
addEventListener("focus", recognize);

link.on("recognized", ({ players }) => {
  const tokens = questions.shift() ?? [];
  const returning = players.flatMap((player, index) =>
    player && !player.online ? [{ ...player, token: tokens[index] }] : [],
  );
  offer(returning);
  if (typed !== null) enter(typed, returning);
});

link.on("signed_in", ({ name, asked }) => {
  field.value = "";
  offer([]);
  if (asked !== null) notify(`You are ${name}`, `The name ${asked} is taken, so you are ${name}.`);
});

link.onError(["bad_name", "too_many_sign_ins"], (message) => {
  waiting = false;
  problem.textContent = message;
  field.focus();
});

function startOver() {
  waiting = false;
  recognize();
}

function recognize() {
  if (!isShowing("sign-in")) return;
  const tokens = memory.tokens();
  questions.push(tokens);
  link.send("recognize", { tokens });
}

/**
 * @param {string} name
 * @param {Returning[]} returning
 */
function enter(name, returning) {
  const known = returning.find((player) => player.name.toLowerCase() === name.toLowerCase());
  if (known) link.send("resume", { token: known.token });
  else link.send("sign_in", { name });
  [typed, waiting] = [null, true];
}

/** @param {Returning[]} returning */
function offer(returning) {
  const buttons = returning.map((player) => {
    const button = make(
      "button",
      {},
      make("span", { class: "name" }, "Continue as ", make("bdi", {}, player.name)),
      " ",
      make("span", { class: "faint" }, words.points(player.points)),
    );
    button.addEventListener("click", () => waiting || enter(player.name, [player]));
    return button;
  });
  // The click that gives the window its focus also refreshes the offers, and must still land.
  const text = buttons.map((button) => button.textContent).join("");
  if (text !== offers.textContent) offers.replaceChildren(...buttons);
}
