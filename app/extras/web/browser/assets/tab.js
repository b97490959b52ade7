/**
 * @file What a tab stores, and whether it is still the same sitting. A browser restores a closed
 * tab with its storage, and Back can bring a whole page out of memory, to whoever sits there now.
 */

/** A page that is back within this time has not been closed. */
const RETURN_MS = 15_000;

/** A reload may have had to wait for a server that was being restarted. */
const RELOAD_MS = 5 * 60 * 1000;

const LEFT_KEY = `tictactoe.left ${location.pathname}`;

/** @type {(() => void)[]} */
const returnListeners = [];

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let isNewSitting = !isBackWithin(
  performance.now() + (navigation?.type === "reload" ? RELOAD_MS : RETURN_MS),
);

addEventListener("pagehide", () => write("sessionStorage", LEFT_KEY, Date.now()));
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  isNewSitting = !isBackWithin(RETURN_MS);
  for (const listener of returnListeners) listener();
});

/** Whether this page was closed, or left for long, since the tab last stored something. */
export function wasClosed() {
  return isNewSitting;
}

/** @param {() => void} listener Called when the page comes out of the back/forward cache. */
export function onReturn(listener) {
  returnListeners.push(listener);
}

/**
 * A browser that was killed has noted no time, and so is never back in time.
 * @param {number} ms
 */
function isBackWithin(ms) {
  const left = read("sessionStorage", LEFT_KEY);
  write("sessionStorage", LEFT_KEY, null);
  return typeof left === "number" && Math.abs(Date.now() - left) < ms;
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {unknown}
 */
export function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {unknown} value
 */
export function write(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Where storage is blocked, the page still works until it is closed.
  }
}
