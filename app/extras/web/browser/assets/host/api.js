/** @file The host's requests to the server, each with the page's pass, and the state that comes back. */

import { setText } from "../dom.js";
import { fetchWithin } from "../http.js";
import { openPopup } from "../lobby/popup.js";
import { Pass } from "../pass.js";

/** @import {HostMessage, HostState} from "../lobby/protocol.js" */

const POLL_MS = 1000;
const POLL_TIMEOUT_MS = 5000;

/** An answer that holds codes cannot be asked for again, so it is worth a long wait. */
const TIMEOUT_MS = 30_000;

const NO_ANSWER = "No connection to the server. Trying again…";
const NO_DISK = "The server cannot save, so games are paused. Is its disk full?";

export const NO_REPLY = "The server did not answer, so that may not have been done.";

export const pass = new Pass("host");

/** Which parts of the lists are wanted. */
export const wanted = { search: "", offset: 0, limit: 50, live_offset: 0, games_offset: 0 };

/** @type {((state: HostState | null) => void)[]} */
const listeners = [];

let timer = 0;
let latestRefresh = 0;

/**
 * @param {(state: HostState | null) => void} listener Told null while this page is not let in. It
 *   then takes every name out of the page, since what is only hidden can still be read.
 */
export function onState(listener) {
  listeners.push(listener);
}

// The server then ends the pass, unless a reload is soon back with it.
addEventListener("pagehide", () => {
  latestRefresh++;
  clearTimeout(timer);
  if (!pass.isEmpty()) post({ type: "leave_page" }, POLL_TIMEOUT_MS);
});

/** A pass that is refused is kept and tried again, since another class may have the address for now. */
export async function refresh() {
  clearTimeout(timer);
  const number = ++latestRefresh;
  await pass.swap();
  const reply = pass.isEmpty() ? null : await post({ type: "state", ...wanted }, POLL_TIMEOUT_MS);
  /** @type {HostState | null} */
  const state = reply?.ok ? await reply.json().catch(() => null) : null;
  if (number !== latestRefresh) return;
  const isRefused = pass.isEmpty() || [401, 429].includes(reply?.status ?? 0);
  setText("outage", state?.paused ? NO_DISK : state || isRefused ? "" : NO_ANSWER);
  if (state || isRefused) listeners.forEach((listener) => listener(state));
  timer = setTimeout(refresh, POLL_MS);
}

/**
 * The server's answer, or else a sentence that says why there is none.
 * @param {HostMessage} request
 * @returns {Promise<Response | string>}
 */
export async function send(request) {
  const reply = await post(request, TIMEOUT_MS);
  if (reply?.ok) return reply;
  if (reply?.status === 413) return "That is too much to send at once.";
  const why = await reply?.json().catch(() => null);
  return why?.message ?? NO_REPLY;
}

/**
 * Asks for something. If that fails, the host is told why, and the result is null.
 * @param {HostMessage} request
 */
export async function ask(request) {
  const reply = await send(request);
  if (typeof reply === "string") {
    tell("That did not work", reply);
    return null;
  }
  // A new pass must be in place before the next request.
  if (request.type !== "new_key") await refresh();
  return reply;
}

/**
 * @param {string} title
 * @param {string} text
 */
export function tell(title, text) {
  openPopup({ title, text, choices: [{ label: "OK", primary: true }] });
}

/**
 * Asks the host first.
 * @param {string} title
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} action
 */
export function askFirst(title, text, label, action) {
  const act = async () => void (await action());
  openPopup({
    title,
    text,
    choices: [
      { label: "Cancel", primary: true },
      { label, action: act },
    ],
  });
}

/**
 * @param {HostMessage} request
 * @param {number} timeoutMs
 */
function post(request, timeoutMs) {
  return fetchWithin(timeoutMs, "host/api", {
    method: "POST",
    headers: pass.headers(),
    keepalive: request.type === "leave_page",
    body: JSON.stringify(request),
  });
}
