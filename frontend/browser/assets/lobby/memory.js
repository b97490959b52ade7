/**
 * @file What the browser remembers. A tab keeps its own token, so two tabs can be two players;
 * the browser keeps every token, so a player who comes back finds their points.
 */

/** @typedef {{token?: string, game?: number}} TabMemory */

const TAB_KEY = "tictactoe.tab";
const TOKENS_KEY = "tictactoe.tokens";

/** As many as one `recognize` may hold. */
const MOST_TOKENS = 16;

/** @type {TabMemory} */
let tab = { .../** @type {TabMemory} */ (read("sessionStorage", TAB_KEY)) };

/** This tab's player, and the game whose result they have yet to see. */
export function thisTab() {
  return tab;
}

/** Every token that this browser has held, the latest first. */
export function tokens() {
  const stored = read("localStorage", TOKENS_KEY);
  return Array.isArray(stored) ? stored.filter((token) => typeof token === "string") : [];
}

/** @param {string} token */
export function keepToken(token) {
  keepTab({ ...tab, token });
  const others = tokens().filter((other) => other !== token);
  write("localStorage", TOKENS_KEY, [token, ...others].slice(0, MOST_TOKENS));
}

/** @param {number | undefined} game */
export function keepGame(game) {
  keepTab({ ...tab, game });
}

export function clearTab() {
  keepTab({});
}

/** @param {TabMemory} memory */
function keepTab(memory) {
  tab = memory;
  write("sessionStorage", TAB_KEY, tab);
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {unknown}
 */
function read(storage, key) {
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
function write(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Where storage is blocked, the player can still play until the page is closed.
  }
}
