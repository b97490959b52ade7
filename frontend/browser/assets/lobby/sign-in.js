/** @file The first screen: a nickname, a personal code, or a player whom this browser knows. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { describe, lookUp, offerKnownPlayers } from "./known-players.js";
import * as link from "./link.js";
import { notify } from "./notices.js";
import { openPopup } from "./popup.js";
import { isShowing } from "./screens.js";

/** @import {KnownPlayer} from "./known-players.js" */
/** @import {Requests} from "./protocol.js" */

/** Far more than a name may have. The server gives the reason, so the message must reach it. */
const MAX_SENT_LENGTH = 100;

const nameForm = find("name-form", HTMLFormElement);
const codeForm = find("code-form", HTMLFormElement);
const nameField = find("sign-in-start", HTMLInputElement);
const codeField = find("code", HTMLInputElement);
const problem = find("sign-in-problem", HTMLElement);

/** Counts attempts, so that of several which wait for the link only the last goes ahead. */
let attempts = 0;

offerKnownPlayers(continueAs);

onPress(find("use-name", HTMLButtonElement), async () => {
  const name = [...nameField.value.trim()].slice(0, MAX_SENT_LENGTH).join("");
  if (!(await startAttempt())) return;
  const namesakes = (await lookUp(name))?.filter((player) => player.same_name);
  if (!namesakes) return showLostLink();
  if (namesakes.length > 0) return askWho(name, namesakes);
  await signIn("sign_in", { name });
});

onPress(find("use-code", HTMLButtonElement), () => signIn("use_code", { code: codeField.value }));
onPress(find("show-code-form", HTMLButtonElement), () => showForm(codeForm));
onPress(find("show-name-form", HTMLButtonElement), () => showForm(nameForm));

link.on("signed_in", ({ name, asked }) => {
  nameField.value = codeField.value = "";
  showForm(nameForm);
  if (asked) notify(`You are ${name}`, `The name ${asked} is taken, so you are ${name}.`);
});

/**
 * @param {string} name
 * @param {KnownPlayer[]} namesakes
 */
function askWho(name, namesakes) {
  const known = namesakes.map((player) => ({
    label: `Yes, I am ${player.name} (${describe(player)})`,
    action: () => continueAs(player),
  }));
  const newcomer = { label: "No, I am someone else", action: () => signIn("sign_in", { name }) };
  openPopup({
    title: namesakes.length === 1 ? `Are you ${namesakes[0].name}?` : "Are you one of these?",
    text: "Someone with this name has played in this browser.",
    choices: [...known, newcomer, { label: "Cancel" }],
  });
}

/** @param {KnownPlayer} player */
function continueAs({ token }) {
  return signIn("resume", { token });
}

/**
 * @template {"sign_in" | "resume" | "use_code"} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 */
async function signIn(type, fields) {
  if (!(await startAttempt())) return;
  link.send(type, fields);
  const replies = await link.replies();
  if (!isShowing("sign-in")) return;
  if (!replies) return showLostLink();
  problem.textContent = replies.error?.message ?? "";
  (nameForm.hidden ? codeField : nameField).focus();
}

/** Waits for the link, and returns whether this is still the latest attempt. */
async function startAttempt() {
  const attempt = ++attempts;
  problem.textContent = "";
  await link.untilUp();
  return attempt === attempts && isShowing("sign-in");
}

function showLostLink() {
  problem.textContent = "The connection was lost. Please try again.";
}

/** @param {HTMLFormElement} shown */
function showForm(shown) {
  for (const form of [nameForm, codeForm]) form.hidden = form !== shown;
  problem.textContent = "";
  shown.querySelector("input")?.focus();
}
