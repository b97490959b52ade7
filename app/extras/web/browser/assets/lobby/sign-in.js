/** @file The first screen: a nickname, a personal code, or a player whom this browser knows. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { signOut } from "./account.js";
import { setOwnDevice } from "./device.js";
import { describe, lookUp, offerKnownPlayers } from "./known-players.js";
import * as link from "./link.js";
import { notify } from "./notices.js";
import { openPopup } from "./popup.js";
import { isShowing } from "./screens.js";
import { thisTab, updateTab } from "./storage.js";

/** @import {KnownPlayer} from "./known-players.js" */
/** @import {Requests} from "./protocol.js" */

/** Far more than a name may have. The server gives the reason, so the message must reach it. */
const MAX_SENT_LENGTH = 100;

/** Some names fit this too, so only the server can tell. */
const MAY_BE_CODE = /^([a-z\d]{4}[- ]?){3}$/i;
/** As a slip has it. If nobody has this code, it was mistyped. */
const PRINTED_CODE = /^(?=.*\d)\w{4}-\w{4}-\w{4}$/;

const nameForm = find("name-form", HTMLFormElement);
const codeForm = find("code-form", HTMLFormElement);
const nameField = find("sign-in-start", HTMLInputElement);
const codeField = find("code", HTMLInputElement);
const ownDevice = find("own-device", HTMLInputElement);
const problem = find("sign-in-problem", HTMLElement);

/** Counts tries, so that of several which wait for the link only the last goes ahead. */
let tries = 0;

offerKnownPlayers(continueAs);

onPress(find("use-name", HTMLButtonElement), async () => {
  const name = [...nameField.value.trim()].slice(0, MAX_SENT_LENGTH).join("");
  // A slip's code is easily typed here, and as a name it would be shown to the whole class.
  if (MAY_BE_CODE.test(name)) {
    const refusal = await signIn("use_code", { code: name });
    if (refusal !== "wrong_code" || PRINTED_CODE.test(name)) return;
  }
  if (!(await startTry())) return;
  const namesakes = (await lookUp(name))?.filter((player) => player.same_name);
  if (!namesakes) return showLostLink();
  if (namesakes.length > 0) return askWho(name, namesakes);
  await signInAs(name);
});

onPress(find("use-code", HTMLButtonElement), () => signIn("use_code", { code: codeField.value }));
onPress(find("show-code-form", HTMLButtonElement), () => showForm(codeForm));
onPress(find("show-name-form", HTMLButtonElement), () => showForm(nameForm));

// A camera may open a slip in a tab that already has this page.
addEventListener("hashchange", ({ newURL }) => signInFromSlip(newURL));

link.on("signed_in", ({ name, asked, token }) => {
  if (ownDevice.checked) setOwnDevice(token, true);
  for (const form of [nameForm, codeForm]) form.reset();
  showForm(nameForm);
  if (asked) notify(`You are ${name}`, `The name ${asked} is taken, so you are ${name}.`);
});

/**
 * A slip's QR code is the lobby's address with `#code=…`. Its pupil takes the place of whoever was
 * signed in.
 * @param {string} address
 */
export function signInFromSlip(address) {
  const code = new URLSearchParams(new URL(address).hash.slice(1)).get("code");
  if (code === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (thisTab().token) signOut();
  codeForm.reset();
  codeField.value = code.slice(0, codeField.maxLength);
  showForm(codeForm);
  signIn("use_code", { code: codeField.value });
}

/**
 * If the answer is lost, the next try has the same `attempt`, and so gets the same player.
 * @param {string} name
 */
function signInAs(name) {
  const earlier = thisTab().signingIn;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const attempt = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const signingIn = earlier?.name === name ? earlier : { name, attempt };
  updateTab({ signingIn });
  return signIn("sign_in", signingIn);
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

/** @param {KnownPlayer} player */
function continueAs({ token }) {
  return signIn("resume", { token });
}

/**
 * @template {"sign_in" | "resume" | "use_code"} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @returns {Promise<string | void>} The code of the error, if the server refuses.
 */
async function signIn(type, fields) {
  if (!(await startTry())) return;
  link.send(type, fields);
  const replies = await link.replies();
  if (!isShowing("sign-in")) return;
  if (!replies) return showLostLink();
  if (replies.error?.code === "room_closed") showForm(codeForm);
  problem.textContent = replies.error?.message ?? "";
  (nameForm.hidden ? codeField : nameField).focus();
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

/** @param {HTMLFormElement} shown */
function showForm(shown) {
  for (const form of [nameForm, codeForm]) form.hidden = form !== shown;
  problem.textContent = "";
  shown.querySelector("input")?.focus();
}
