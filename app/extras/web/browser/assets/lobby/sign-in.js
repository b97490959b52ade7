/** @file The first screen: a nickname, a personal code, or a player whom this browser knows. */

import { find, hasScreenKeyboard, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { onSignOut } from "./account.js";
import { noteUse } from "./device.js";
import { describe, lookUp, offerKnownPlayers } from "./known-players.js";
import * as link from "./link.js";
import { notify } from "./notices.js";
import { openPopup } from "./popup.js";
import { isShowing, onShow } from "./screens.js";
import { keepToken, thisTab, updateTab } from "./storage.js";

/** @import {KnownPlayer} from "./known-players.js" */
/** @import {Requests} from "./protocol.js" */

/** Far more than a name may have. The server gives the reason, so the message must reach it. */
const MAX_SENT_LENGTH = 100;

const CODE_LENGTH = 12;

/** The refusals of a nickname that a code would get past. */
const NEEDS_CODE = ["room_closed", "use_slip", "name_is_code"];

const nameForm = find("name-form", HTMLFormElement);
const codeForm = find("code-form", HTMLFormElement);
const nameField = find("nickname", HTMLInputElement);
const codeField = find("code", HTMLInputElement);
const ownDevice = find("own-device", HTMLInputElement);
const problem = find("sign-in-problem", HTMLElement);

/** Counts tries, so that of several which wait for the link only the last goes ahead. */
let tries = 0;
let hasClassList = false;

/** Whether the host keeps newcomers out. A refusal does not outlast that. */
let isShut = false;

offerKnownPlayers(continueAs);

onPress(find("use-name", HTMLButtonElement), async () => {
  const name = [...nameField.value.trim()].slice(0, MAX_SENT_LENGTH).join("");
  if (!(await startTry())) return;
  const found = await lookUp(name);
  if (!found) return showLostLink();
  const namesakes = found.players.filter((player) => player.same_name);
  if (namesakes.length > 0) return askWho(name, namesakes);
  if (found.looksLikeCode) return askIfCode(name);
  await signInAs(name);
});

onPress(find("use-code", HTMLButtonElement), useCode);
onPress(find("show-code-form", HTMLButtonElement), () => showForm(codeForm).focus());
onPress(find("show-name-form", HTMLButtonElement), () => showForm(nameForm).focus());
codeField.addEventListener("input", countCode);
onSignOut(resetForms);
onShow("sign-in", focusField);

link.on(
  "recognized",
  ({ class_list: hasList = false, listed_only: listedOnly = false, closed = false }) => {
    if (isShut && !listedOnly && !closed) problem.textContent = "";
    isShut = listedOnly || closed;
    find("sign-in", HTMLElement).classList.toggle("listed-only", listedOnly);
    setText("show-name-form", hasList ? "I am a visitor" : "Use a nickname instead");
    if (hasList === hasClassList) return;
    hasClassList = hasList;
    const isInUse = nameField.value !== "" || codeField.value !== "";
    if (isInUse) return;
    const hadFocus = document.activeElement?.closest("#who form");
    resetForms();
    if (hadFocus) focusField();
  },
);

link.on("signed_in", ({ name, asked, token, listed }) => {
  hasClassList ||= Boolean(listed);
  if (ownDevice.checked) keepToken(token);
  noteUse();
  resetForms();
  if (asked) notify(`You are ${name}`, `The name ${asked} is taken, so you are ${name}.`);
});

async function useCode() {
  const code = codeField.value;
  const refusal = await signIn("use_code", { code, own_device: ownDevice.checked });
  // The server cannot say so, or a stranger could ask it who is in the class.
  const mayBeName = hasClassList && refusal === "wrong_code" && !/\d/.test(code);
  if (mayBeName) problem.prepend("Type the code on your slip, not your name. ");
  // Whoever tries next may be another pupil.
  ownDevice.checked = false;
}

/** The server reads only the letters and digits, in any case. */
function countCode() {
  const typed = codeField.value.match(/[\p{L}\p{N}]/gu)?.length;
  setText("code-count", typed ? `${typed} of ${CODE_LENGTH}` : "");
}

/**
 * If the answer is lost, the next try has the same `attempt`, and so gets the same player.
 * @param {string} name
 */
async function signInAs(name) {
  const earlier = thisTab().signingIn;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const attempt = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const signingIn = earlier?.name === name ? earlier : { name, attempt };
  updateTab({ signingIn });
  await signIn("sign_in", signingIn);
}

/**
 * @param {string} name
 * @param {KnownPlayer[]} namesakes
 */
function askWho(name, namesakes) {
  const known = namesakes.map((player) => ({
    label: `Yes, I am ${player.name} (${describe(player)})`,
    action: () => continueAs(player),
  }));
  const newcomer = { label: "No, I am someone else", action: () => signInAs(name) };
  openPopup({
    title: namesakes.length === 1 ? `Are you ${namesakes[0].name}?` : "Are you one of these?",
    text: "Someone with this name has played in this browser.",
    choices: [...known, newcomer, { label: "Cancel" }],
  });
}

/**
 * Some real names have a code's shape, so only the player can tell.
 * @param {string} typed
 */
function askIfCode(typed) {
  const tryAsCode = () => {
    resetForms();
    showForm(codeForm).value = typed;
    countCode();
    return useCode();
  };
  openPopup({
    title: "Is that a personal code?",
    text: "Everyone sees your nickname, and a code must stay secret.",
    choices: [
      { label: "Yes, it is my code", action: tryAsCode, primary: true },
      { label: "No, it is my name", action: () => signInAs(typed) },
      { label: "Cancel" },
    ],
  });
}

/** @param {KnownPlayer} player */
async function continueAs({ token }) {
  await signIn("resume", { token });
}

/**
 * @template {"sign_in" | "resume" | "use_code"} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @returns {Promise<string | void>} The server's code for a refusal.
 */
async function signIn(type, fields) {
  if (!(await startTry())) return;
  link.send(type, fields);
  const replies = await link.replies();
  if (!isShowing("sign-in")) return;
  if (!replies) return showLostLink();
  if (type === "sign_in" && NEEDS_CODE.includes(replies.error?.code ?? "")) {
    updateTab({ signingIn: undefined });
    resetForms();
    showForm(codeForm);
  }
  problem.textContent = replies.error?.message ?? "";
  shownField().focus();
  return replies.error?.code;
}

/** Waits for the link, and returns whether this is still the latest try. */
async function startTry() {
  const number = ++tries;
  problem.textContent = "";
  await link.untilUp();
  return number === tries && isShowing("sign-in");
}

function showLostLink() {
  problem.textContent = "The connection was lost. Please try again.";
}

function resetForms() {
  for (const form of [nameForm, codeForm]) form.reset();
  countCode();
  showForm(hasClassList ? codeForm : nameForm);
}

/** @param {HTMLFormElement} shown */
function showForm(shown) {
  for (const form of [nameForm, codeForm]) form.hidden = form !== shown;
  const needsSlip = hasClassList && shown === codeForm;
  setText("sign-in-start", needsSlip ? "Type the code on your slip" : "Who is playing?");
  problem.textContent = "";
  return shownField();
}

function shownField() {
  return nameForm.hidden ? codeField : nameField;
}

/** A keyboard on the screen would hide the board. */
function focusField() {
  if (!hasScreenKeyboard()) shownField().focus({ preventScroll: true });
}
