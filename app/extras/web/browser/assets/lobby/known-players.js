/** @file The players whose tokens this browser holds: looking them up, offering and forgetting them. */

import { find, make } from "../dom.js";
import { onPress } from "../presses.js";
import * as link from "./link.js";
import { newCodeChoice } from "./personal-code.js";
import { openPopup } from "./popup.js";
import { isShowing, onShow } from "./screens.js";
import * as storage from "./storage.js";
import * as words from "./words.js";

/** @import {Recognized} from "./protocol.js" */

/** @typedef {Recognized & {token: string, tokens: string[]}} KnownPlayer */

/** As many as one `recognize` may hold. */
const TOKENS_PER_REQUEST = 16;

/** Keeps a browser with very many tokens under the server's limit on messages. */
const REQUEST_GAP_MS = 100;

/** The host may add a class list, or let visitors in, while the first page is open. */
const REFRESH_MS = 5000;

const list = find("known-players", HTMLUListElement);

/** What the list was last drawn from. */
let drawn = "";

/**
 * Asks even with no token, since the answer also says whether there is a class list.
 * @param {string} [name] The server sets `same_name` for those whom this name may mean.
 * @returns {Promise<{players: KnownPlayer[], looksLikeCode: boolean} | null>} Null if the link is
 *   lost first.
 */
export async function lookUp(name) {
  const unasked = storage.tokens();
  /** @type {Map<number, KnownPlayer>} */
  const players = new Map();
  for (;;) {
    const tokens = unasked.splice(0, TOKENS_PER_REQUEST);
    link.send("recognize", { tokens, name });
    const answer = (await link.replies())?.recognized;
    if (!answer) return null;
    answer.players.forEach((player, index) => {
      if (!player) return;
      // Each use of a code gives the browser another token for the same player.
      const known = players.get(player.id) ?? { ...player, token: tokens[index], tokens: [] };
      known.tokens.push(tokens[index]);
      players.set(player.id, known);
    });
    if (unasked.length === 0) {
      return { players: [...players.values()], looksLikeCode: Boolean(answer.looks_like_code) };
    }
    await new Promise((resolve) => setTimeout(resolve, REQUEST_GAP_MS));
  }
}

// A browser keeps only a pupil's latest token. An earlier one would outlast their `Sign out`.
link.on("signed_in", async ({ id, token, listed }) => {
  if (!listed || storage.tokens().every((kept) => kept === token)) return;
  const pupil = (await lookUp())?.players.find((player) => player.id === id);
  storage.forgetTokens(pupil?.tokens.filter((kept) => kept !== token) ?? []);
});

/** @param {KnownPlayer} player */
export function describe({ points, online }) {
  return words.points(points) + (online ? ", open elsewhere" : "");
}

/**
 * Keeps the list on the sign-in screen up to date.
 * @param {(player: KnownPlayer) => unknown} continueAs
 */
export function offerKnownPlayers(continueAs) {
  const refresh = async () => {
    const found = isShowing("sign-in") && (await lookUp());
    if (found && isShowing("sign-in")) draw(found.players);
  };
  /** @param {KnownPlayer[]} players */
  const draw = (players) => {
    // The click that gives the window its focus also refreshes the list, and must still land.
    if (drawn === JSON.stringify(players)) return;
    drawn = JSON.stringify(players);
    list.replaceChildren(...players.map((player) => makeRow(player, continueAs)));
  };
  onShow("sign-in", refresh);
  link.on("opened", refresh);
  link.on("code", refresh);
  link.on("signed_in", () => draw([]));
  addEventListener("focus", refresh);
  setInterval(refresh, REFRESH_MS);
}

/**
 * @param {KnownPlayer} player
 * @param {(player: KnownPlayer) => unknown} continueAs
 */
function makeRow(player, continueAs) {
  const resume = make(
    "button",
    { class: "continue" },
    make("span", { class: "name" }, "Continue as ", make("bdi", {}, player.name)),
    " ",
    make("span", { class: "faint" }, describe(player)),
  );
  const forget = make("button", { "aria-label": `Forget ${player.name}` }, "Forget");
  onPress(resume, () => continueAs(player));
  onPress(forget, () => askToForget(player));
  return make("li", {}, resume, forget);
}

/** @param {KnownPlayer} player */
function askToForget(player) {
  const { name, points, has_code: hasCode } = player;
  const action = () => {
    storage.forgetTokens(player.tokens);
    [...list.children].find((row) => row.querySelector("bdi")?.textContent === name)?.remove();
    drawn = "";
  };
  const forget = { label: `Forget ${name}`, action };
  const choices = [forget, { label: "Cancel", escape: true }];
  const wayBack = hasCode
    ? "Their personal code will still sign them in."
    : "Without a personal code, they cannot sign in here again.";
  // A new code would end one that has been written down.
  const first = hasCode ? [] : [{ ...newCodeChoice(player, { next: choices }), primary: true }];
  openPopup({
    title: `Forget ${name} in this browser?`,
    text: `${name} has ${words.points(points)}. ${wayBack}`,
    choices: [...first, ...choices],
  });
}
