/** @file The WebSocket to the lobby. It notices when it has died, and reconnects by itself. */

/** @import {Messages, Requests} from "./protocol.js" */

/** @typedef {Messages & {opened: {}, lost: {}}} Events */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** After this much silence the link is tested with a ping; after as much again it is given up. */
const SILENCE_MS = 7000;

const events = new EventTarget();

/** @type {Map<string, (message: string) => void>} */
const errorHandlers = new Map();

/** @type {WebSocket | null} */
let socket = null;
let retryMs = FIRST_RETRY_MS;
let watchdog = 0;

/**
 * Calls `listener` with each message of this type. `opened` and `lost` tell of the link itself.
 * @template {keyof Events} Type
 * @param {Type} type
 * @param {(message: Events[Type]) => void} listener
 */
export function on(type, listener) {
  events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * Takes charge of these error codes. Listeners to `error` get only those that nobody has taken.
 * @param {string[]} codes
 * @param {(message: string) => void} handler
 */
export function onError(codes, handler) {
  for (const code of codes) errorHandlers.set(code, handler);
}

/**
 * Sends a request if the link is up. Whoever needs one to arrive sends it again once it is back.
 * @template {keyof Requests} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 */
export function send(type, fields) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

export function connect() {
  const url = new URL("ws/1", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onopen = () => emit("opened", {});
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = reconnect;
  expectWord();
}

/** @param {{type: string, code: string, message: string}} message */
function receive(message) {
  expectWord();
  if (message.type !== "error") retryMs = FIRST_RETRY_MS;
  const handler = message.type === "error" && errorHandlers.get(message.code);
  if (handler) handler(message.message);
  else emit(message.type, message);
}

/**
 * @param {string} type
 * @param {object} detail
 */
function emit(type, detail) {
  events.dispatchEvent(new CustomEvent(type, { detail }));
}

function expectWord() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    send("ping", {});
    watchdog = setTimeout(reconnect, SILENCE_MS);
  }, SILENCE_MS);
}

function reconnect() {
  clearTimeout(watchdog);
  if (socket) {
    // A dead socket can take minutes to report its close, and must not speak up then.
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  emit("lost", {});
  // The random part keeps a whole class from coming back in the same instant.
  setTimeout(connect, retryMs * (0.5 + Math.random() / 2));
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}
