/** @file Who this tab is signed in as, from `signed_in` until that ends. */

import { find } from "../dom.js";
import * as link from "./link.js";
import * as memory from "./memory.js";
import { closePopups, notify } from "./popup.js";
import { show } from "./screens.js";
import * as words from "./words.js";

/** @import {Game, Mark} from "./protocol.js" */

const bar = find("account", HTMLElement);
const points = find("my-points", HTMLElement);

/** @type {number | null} */
let myId = null;

/** @param {number} id */
export function isMe(id) {
  return id === myId;
}

/**
 * The side that this tab plays, or null for a watcher.
 * @param {Game} game
 * @returns {Mark | null}
 */
export function myMark(game) {
  if (isMe(game.x.id)) return "X";
  return isMe(game.o.id) ? "O" : null;
}

link.on("opened", () => {
  const { token, game } = memory.thisTab();
  if (token) link.send("resume", { token, game });
});

link.on("signed_in", (player) => {
  myId = player.id;
  memory.keepToken(player.token);
  find("my-name", HTMLElement).textContent = player.name;
  points.textContent = words.points(player.points);
  bar.hidden = false;
});

link.on("game_over", ({ game }) => {
  const me = [game.x, game.o].find((side) => isMe(side.id));
  if (me) points.textContent = words.points(me.points);
});

find("sign-out", HTMLButtonElement).addEventListener("click", () => link.send("sign_out", {}));
link.on("signed_out", forget);

// These only say that two messages crossed, as when a list is refreshed during a sign-out.
link.onError(["not_signed_in", "already_signed_in"], () => {});

// The tab gives up its token, or two tabs would take the player from each other for ever.
link.onError(["replaced", "unknown_token"], (message) => {
  forget();
  notify("Signed out", message);
});

function forget() {
  myId = null;
  memory.clearTab();
  bar.hidden = true;
  closePopups();
  show("sign-in");
}
