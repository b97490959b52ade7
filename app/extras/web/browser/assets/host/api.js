/** @file The host's requests to the server, each with the key, and the state that comes back. */

import { setText } from "../dom.js";
import { fetchWithin } from "../http.js";
import { openPopup } from "../lobby/popup.js";

/** @import {HostMessage, HostState} from "../lobby/protocol.js" */

/** @typedef {HostState & {class: string | null}} State With `serve`, there is no class. */

const KEY_NAME = "tictactoe.host";
const POLL_MS = 1000;
const POLL_TIMEOUT_MS = 5000;

/** An answer that holds codes cannot be asked for again, so it is worth a long wait. */
const TIMEOUT_MS = 30_000;

const NO_ANSWER = "No connection to the server. Trying again…";

/** Which parts of the lists are wanted. */
export const wanted = { search: "", offset: 0, limit: 50, live_offset: 0, games_offset: 0 };

/** @type {((state: State | null) => void)[]} */
const listeners = [];

let key = storedKey();

/** The key that this tab had, until the server has judged the one in a newly opened link. */
let earlierKey = "";

let timer = 0;
let latestRefresh = 0;

/** @param {(state: State | null) => void} listener Told null once the key is found to be wrong. */
export function onState(listener) {
  listeners.push(listener);
}

/** Takes the key out of the address bar, where a projector would show it. */
export function start() {
  const linked = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (linked && key) [key, earlierKey] = [linked, earlierKey || key];
  else if (linked) setKey(linked);
  return refresh();
}

/** @param {string} newKey */
export function setKey(newKey) {
  [key, earlierKey] = [newKey, ""];
  try {
    sessionStorage.setItem(KEY_NAME, key);
  } catch {
    // Where storage is blocked, the key lasts until the page is reloaded.
  }
}

/**
 * The link to this page, with its key.
 * @param {string} address
 */
export function linkAt(address) {
  return `${address}host#${key}`;
}

function storedKey() {
  try {
    return sessionStorage.getItem(KEY_NAME) ?? "";
  } catch {
    return "";
  }
}

/** @returns {Promise<void>} */
export async function refresh() {
  clearTimeout(timer);
  const number = ++latestRefresh;
  const reply = key ? await post({ type: "state", ...wanted }, POLL_TIMEOUT_MS) : null;
  /** @type {State | null} */
  const state = reply?.ok ? await reply.json().catch(() => null) : null;
  if (number !== latestRefresh) return;
  if (!key || (reply && [401, 429].includes(reply.status))) {
    setText("outage", "");
    if (!earlierKey) return listeners.forEach((listener) => listener(null));
    setKey(earlierKey);
    return refresh();
  }
  if (state && earlierKey) setKey(key);
  setText(
    "outage",
    !state
      ? NO_ANSWER
      : state.paused
        ? "The server cannot save, so games are paused. Is its disk full?"
        : "",
  );
  if (state) listeners.forEach((listener) => listener(state));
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
  return why?.message ?? "The server did not answer, so that may not have been done.";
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
  // A new key must be in place before the next request.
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
    headers: { Authorization: `Bearer ${encodeURIComponent(key)}` },
    body: JSON.stringify(request),
  });
}
