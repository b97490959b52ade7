/** @file Getting a personal code, which signs its player in on any device. */

import { find, make, setText } from "../dom.js";
import { onPress } from "../presses.js";
import * as link from "./link.js";
import { dropNotices } from "./notices.js";
import { openPopup } from "./popup.js";
import { NO_ANSWER, request } from "./request.js";
import { onDraw, state, update } from "./state.js";
import { thisTab, updateTab } from "./storage.js";

/** @import {Choice} from "./popup.js" */

/** @typedef {{name: string, token: string, has_code?: boolean}} Owner */
/** @typedef {Owner & {everywhere: boolean}} CodeRequest */

/** @type {Choice[]} */
const DONE = [{ label: "Done", primary: true }];

// Escape, a reload or a game that starts closes the pop-up. The code then stays above the screen.
onPress(find("new-code-done", HTMLButtonElement), () => update({ newCode: null }));
onDraw(() => {
  find("new-code", HTMLElement).hidden = !state.newCode;
  setText("new-code-text", state.newCode ?? "");
  updateTab({ newCode: state.newCode });
});

// A request whose answer was lost may have ended the old code, so it is made until one is shown.
link.on("opened", () => !thisTab().token && askAgain());
link.on("signed_in", ({ token }) => token === thisTab().codeRequest?.token && askAgain());
link.on("paused", ({ paused: diskFailing }) => !diskFailing && askAgain());

/** @param {Owner} player */
export function offerCode(player) {
  const text = player.has_code
    ? "You have a code, which cannot be shown again. A new one ends the old one, and other " +
      "devices that used it must sign in again."
    : `A code signs you in as ${player.name} on any device, with your points. ` +
      "Safari forgets you after a week without a visit, so write one down.";
  const choices = [{ ...newCodeChoice(player), primary: true }];
  // With no code yet, the player cannot be signed in on any other device.
  const elsewhere = player.has_code ? [newCodeChoice(player, { everywhere: true })] : [];
  openPopup({
    title: "Personal code",
    text,
    choices: [...choices, ...elsewhere, { label: "Cancel" }],
  });
}

/**
 * A pop-up's button that gets a new code and shows it.
 * @param {Owner} player
 * @param {{next?: Choice[], everywhere?: boolean}} options `next` is what can be done once the code
 *   has been read. With `everywhere`, the browser in which the player began is signed out too.
 * @returns {Choice}
 */
export function newCodeChoice(player, { next = DONE, everywhere = false } = {}) {
  const { name, token, has_code } = player;
  const action = () => getCode({ name, token, has_code, everywhere }, next);
  const label = player.has_code ? "Get a new code" : "Get a code";
  const besides = everywhere ? ", and sign out everywhere else" : "";
  return { label: label + besides, action, needs: "disk" };
}

function askAgain() {
  const { codeRequest } = thisTab();
  if (!codeRequest) return;
  const remark =
    "The connection was lost, and your old code may have ended. This one replaces it. ";
  getCode(codeRequest, DONE, codeRequest.has_code ? remark : "");
}

/**
 * @param {CodeRequest} codeRequest
 * @param {Choice[]} next
 */
async function getCode(codeRequest, next, remark = "") {
  const { name, token, has_code: hadCode, everywhere } = codeRequest;
  updateTab({ codeRequest });
  const ifLost = `${hadCode ? "your old code may have ended. A new one" : "your code"} comes once it is back`;
  const replies = await request("new_code", { token, everywhere }, ifLost);
  if (!replies || replies.error?.code === "not_saved") return;
  updateTab({ codeRequest: undefined });
  dropNotices(NO_ANSWER);
  const code = replies.code?.code;
  if (!code) return;
  update({ newCode: code });
  if (state.play) return;
  openPopup({
    title: `The code of ${name}`,
    text: `${remark}Write it down, and keep it secret. It is shown only now.`,
    extra: make("p", { class: "personal-code", translate: "no" }, code),
    choices: next.map(dropCodeFirst),
  });
}

/**
 * @param {Choice} choice
 * @returns {Choice}
 */
function dropCodeFirst(choice) {
  const action = () => {
    update({ newCode: null });
    return choice.action?.();
  };
  return { ...choice, action };
}
