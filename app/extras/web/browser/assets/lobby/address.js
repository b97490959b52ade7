/**
 * @file Keeps the player's place in the address, as in `#review=12&move=5`, so that Back, Forward
 * and a reload work as they do on any site.
 */

import { askToLeave } from "./game.js";
import { currentScreen } from "./screens.js";
import { onDraw, state, update } from "./state.js";

/**
 * @typedef {{screen: "review", game: number, at?: number, offset?: number}} ReviewPlace `at` is how
 *   many moves are on the board. `Close` leads to the list of games at `offset`, or else the lobby.
 * @typedef {{screen: "lobby" | "scoreboard"} | {screen: "games", offset: number} | ReviewPlace} Place
 */

/** Safari refuses more than 100 changes of the address in 30 seconds, and a held key makes more. */
const WRITE_GAP_MS = 350;

/** The screen that the current entry of the browser's history stands for. */
let entry = location.hash === "#game" ? "game" : placeInAddress().screen;

/** Whether that entry was a game's, and now only repeats the lobby. The next screen takes it. */
let isSpare = false;

let lastWrite = -Infinity;
let writeTimer = 0;

/** @returns {Place} */
export function placeInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  /** @param {string} name */
  const number = (name) => {
    const text = fields.get(name) ?? "";
    return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
  };
  const game = number("review");
  if (game !== undefined) {
    return { screen: "review", game, at: number("move"), offset: history.state?.offset };
  }
  if (fields.has("games")) return { screen: "games", offset: number("games") ?? 0 };
  return { screen: fields.has("scoreboard") ? "scoreboard" : "lobby" };
}

addEventListener("popstate", () => {
  const place = placeInAddress();
  entry = place.screen;
  isSpare = false;
  // A game that stays open gets its entry back when the page is drawn.
  if (state.play) askToLeave();
  update(state.me && !state.play ? { place } : {});
});

onDraw(writeAddress);

function writeAddress() {
  clearTimeout(writeTimer);
  const shown = currentScreen();
  if (!shown) return;
  const screen = shown === "sign-in" ? "lobby" : shown;
  const hash = screen === "game" ? "#game" : hashOf(state.place);
  if (hash === location.hash && screen === entry) return;
  const wait = lastWrite + WRITE_GAP_MS - performance.now();
  if (screen === entry && wait > 0) {
    writeTimer = setTimeout(writeAddress, wait);
    return;
  }
  const url = location.pathname + location.search + hash;
  const kept = state.place.screen === "review" ? { offset: state.place.offset } : null;
  // A game ends the review that it began from, so Back must not lead there.
  const isOver = entry === "game" || (entry === "review" && screen === "game");
  if (screen === entry || isOver || isSpare) history.replaceState(kept, "", url);
  else history.pushState(kept, "", url);
  isSpare = entry === "game" && screen === "lobby";
  lastWrite = screen === entry ? performance.now() : -Infinity;
  entry = screen;
}

/** @param {Place} place */
function hashOf(place) {
  switch (place.screen) {
    case "lobby":
      return "";
    case "scoreboard":
      return "#scoreboard";
    case "games":
      return place.offset > 0 ? `#games=${place.offset}` : "#games";
    case "review":
      return `#review=${place.game}${place.at === undefined ? "" : `&move=${place.at}`}`;
  }
}
