/** @file The host's requests to the server, each with the key, and the state that comes back. */

import { setText } from "../dom.js";
import { openPopup } from "../lobby/popup.js";

/** @import {HostMessage, HostState} from "../lobby/protocol.js" */

const KEY_NAME = "tictactoe.host";
const POLL_MS = 1000;
const TIMEOUT_MS = 5000;
const NO_ANSWER = "No connection to the server. Trying again…";

/** Which parts of the lists are wanted. */
export const wanted = { search: "", offset: 0, limit: 50, live_offset: 0, games_offset: 0 };

/** @type {((state: HostState | null) => void)[]} */
const listeners = [];

let key = "";
let timer = 0;
let latestRefresh = 0;

/** @param {(state: HostState | null) => void} listener Told null once the key is found to be wrong. */
export function onState(listener) {
  listeners.push(listener);
}

/** Takes the key out of the address bar, where a projector would show it. */
export function start() {
  setKey(location.hash.slice(1) || key || storedKey());
  history.replaceState(null, "", location.pathname);
  return refresh();
}

/** @param {string} newKey */
export function setKey(newKey) {
  key = newKey;
  try {
    sessionStorage.setItem(KEY_NAME, key);
  } catch {
    // Where storage is blocked, the key lasts until the page is reloaded.
  }
}

function storedKey() {
  try {
    return sessionStorage.getItem(KEY_NAME) ?? "";
  } catch {
    return "";
  }
}

export async function refresh() {
  clearTimeout(timer);
  const [number, usedKey] = [++latestRefresh, key];
  const reply = key ? await post({ type: "state", ...wanted }) : null;
  /** @type {HostState | null} */
  const state = reply?.ok ? await reply.json().catch(() => null) : null;
  if (number !== latestRefresh) return;
  // The key may have been renewed while this request was on its way.
  if (!key || (reply && [401, 429].includes(reply.status) && usedKey === key)) {
    return listeners.forEach((listener) => listener(null));
  }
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
 * Asks for something. If that fails, the host is told why, and the result is null.
 * @param {HostMessage} request
 */
export async function ask(request) {
  const reply = await post(request);
  if (reply?.ok) {
    // A new key must be in place before the next request.
    if (request.type !== "new_key") refresh();
    return reply;
  }
  const why = await reply?.json().catch(() => null);
  const text = why?.message ?? "The server did not answer, so that may not have been done.";
  openPopup({ title: "That did not work", text, choices: [{ label: "OK", primary: true }] });
  return null;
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

/** @param {HostMessage} request */
function post(request) {
  const options = {
    method: "POST",
    headers: { Authorization: `Bearer ${encodeURIComponent(key)}` },
    body: JSON.stringify(request),
  };
  return fetch("host/api", { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => null,
  );
}
