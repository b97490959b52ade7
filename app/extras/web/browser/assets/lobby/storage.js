/**
 * @file What the browser stores. A tab keeps its own token, so two tabs can be two players; the
 * browser keeps every token, so a player who comes back finds their points. A listed pupil's token
 * is the exception: see device.js.
 */

import { read, write } from "../tab.js";

/** @import {GuestGame} from "../guest/game.js" */
/** @import {CodeRequest} from "./personal-code.js" */
/** @import {Person} from "./protocol.js" */
/** @import {Retry} from "./retry.js" */

/** @typedef {{sentTo: Person[], receivedFrom: Person[]}} OpenRequests */

/**
 * What a tab needs to carry on after a reload.
 * @typedef {object} Tab
 * @property {string} [token]
 * @property {number} [player] Whose token it is.
 * @property {number} [expires] When a listed pupil's token goes, unless they press something.
 * @property {{name: string, attempt: string}} [signingIn] A sign-in that has had no answer.
 * @property {number} [game] The game being played or watched, until its end has been heard.
 * @property {boolean} [leaving] Whether the player has left that game.
 * @property {number} [result] The player's last game that ended.
 * @property {boolean} [resultIsOpen]
 * @property {Retry} [retry]
 * @property {OpenRequests} [requests]
 * @property {CodeRequest} [codeRequest] One that has had no answer.
 * @property {string | null} [newCode] A personal code, until its player has written it down.
 * @property {GuestGame} [guest] The game on the first page.
 */

const TAB_KEY = "tictactoe.tab";
const TOKENS_KEY = "tictactoe.tokens";
const LEVELS_KEY = "tictactoe.levels";
const PAGES_KEY = "tictactoe.pages";

/** When the player loaded this page, or signed in on it. */
let chosenAt = 0;

/** @type {Tab} */
let tab = {};
loadTab();

const levels = { .../** @type {Record<number, number>} */ (read("localStorage", LEVELS_KEY)) };

export function loadTab() {
  chosenAt = Date.now();
  tab = { .../** @type {Tab} */ (read("sessionStorage", TAB_KEY)) };
}

export function thisTab() {
  return tab;
}

/** @param {Tab} changes */
export function updateTab(changes) {
  tab = { ...tab, ...changes };
  write("sessionStorage", TAB_KEY, tab);
}

export function clearTab() {
  tab = {};
  updateTab({});
}

/** Every token that this browser holds, the last used first. */
export function tokens() {
  const stored = read("localStorage", TOKENS_KEY);
  return Array.isArray(stored) ? stored.filter((token) => typeof token === "string") : [];
}

/** @param {string} token */
export function keepToken(token) {
  write("localStorage", TOKENS_KEY, [...new Set([token, ...tokens()])]);
}

/** @param {string[]} unwanted */
export function forgetTokens(unwanted) {
  const kept = tokens().filter((token) => !unwanted.includes(token));
  write("localStorage", TOKENS_KEY, kept);
}

/**
 * The level at which this player last practised in this browser.
 * @param {number} player
 * @returns {number | undefined}
 */
export function lastLevel(player) {
  return levels[player];
}

/**
 * @param {number} player
 * @param {number} level
 */
export function keepLevel(player, level) {
  levels[player] = level;
  write("localStorage", LEVELS_KEY, levels);
}

/**
 * Notes that this is the page in which the player last chose to play.
 * @param {number} player
 */
export function choosePage(player) {
  chosenAt = Date.now();
  updateTab({ player });
  write("localStorage", PAGES_KEY, { ...latestChoices(), [player]: chosenAt });
}

export function hasChosenOtherPage() {
  return tab.player !== undefined && latestChoices()[tab.player] > chosenAt;
}

function latestChoices() {
  return { .../** @type {Record<number, number>} */ (read("localStorage", PAGES_KEY)) };
}
