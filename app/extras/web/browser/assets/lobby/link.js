/** @file The WebSocket to the lobby. It notices when it has died, and reconnects by itself. */

import { fetchWithin } from "../http.js";

/** @import {Messages, Requests} from "./protocol.js" */

/** @typedef {Messages & {opened: {}, lost: {}}} Events */
/** @typedef {Partial<Messages>} Replies The last message of each type that a request brought. */

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 2000;
const HEALTH_TIMEOUT_MS = 4000;

/** After this much silence the link is tested with a ping; after as much again it is given up. */
const SILENCE_MS = 7000;

const events = new EventTarget();

/**
 * One entry for each `ping` that has had no `pong`, the oldest first.
 * @type {{replies: Replies, resolve: (replies: Replies | null) => void}[]}
 */
const pings = [];

/** @type {WebSocket | null} */
let socket = null;
let retryMs = FIRST_RETRY_MS;

/** Runs to the next health check while there is no socket, and times the silence while there is. */
let timer = 0;

/**
 * Calls `listener` with each message of this type. `opened` and `lost` tell of the link itself.
 * A message that nothing listens to is ignored, so a newer server may add any.
 * @template {keyof Events} Type
 * @param {Type} type
 * @param {(message: Events[Type]) => void} listener
 */
export function on(type, listener) {
  events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

export function isUp() {
  return socket?.readyState === WebSocket.OPEN;
}

export async function untilUp() {
  if (isUp()) return;
  await new Promise((resolve) => events.addEventListener("opened", resolve, { once: true }));
}

/**
 * Sends a request if the link is up. Whoever needs one to arrive sends it again once it is back.
 * @template {keyof Requests} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 */
export function send(type, fields) {
  if (isUp()) socket?.send(JSON.stringify({ type, ...fields }));
}

/**
 * Waits until the server has dealt with all that was sent. It answers in order, so one `pong`
 * shows that.
 * @returns {Promise<Replies | null>} Null if the link is lost first.
 */
export function replies() {
  if (!isUp()) return Promise.resolve(null);
  send("ping", {});
  return new Promise((resolve) => pings.push({ replies: {}, resolve }));
}

/** Opens a fresh socket. Nothing more is heard from an earlier one. */
export function connect() {
  close();
  const url = new URL("ws/1", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onopen = () => emit("opened", {});
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = reconnect;
  restartSilenceTimer();
}

export function reconnect() {
  close();
  emit("lost", {});
  scheduleHealthCheck();
}

export function close() {
  clearTimeout(timer);
  if (!socket) return;
  // A dead socket can take minutes to report its close, which would then be taken for the new one's.
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  for (const ping of pings.splice(0)) ping.resolve(null);
}

/** @param {{type: string}} message */
function receive(message) {
  restartSilenceTimer();
  if (message.type !== "error") retryMs = FIRST_RETRY_MS;
  const [ping] = pings;
  if (ping) Object.assign(ping.replies, { [message.type]: message });
  if (message.type === "pong") pings.shift()?.resolve(ping.replies);
  emit(message.type, message);
}

/**
 * @param {string} type
 * @param {object} detail
 */
function emit(type, detail) {
  events.dispatchEvent(new CustomEvent(type, { detail }));
}

function restartSilenceTimer() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    replies();
    timer = setTimeout(reconnect, SILENCE_MS);
  }, SILENCE_MS);
}

/**
 * Firefox delays each WebSocket after a failed one, by up to a minute, so none is opened until
 * `healthz` answers. A check does not wait for the one before, which may be on a dead connection.
 */
function scheduleHealthCheck() {
  // The random part keeps a whole class from coming back in the same instant.
  const delay = retryMs * (0.5 + Math.random() / 2);
  retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
  timer = setTimeout(async () => {
    scheduleHealthCheck();
    const reply = await fetchWithin(HEALTH_TIMEOUT_MS, "healthz", { cache: "no-store" });
    if (reply?.ok && !socket) connect();
  }, delay);
}
