/** @file Who this tab is signed in as, from `signed_in` until that ends. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { clearAnnouncements } from "./announcer.js";
import * as link from "./link.js";
import { clearNotices, notify } from "./notices.js";
import { offerCode } from "./personal-code.js";
import { closePopups } from "./popup.js";
import { show } from "./screens.js";
import * as storage from "./storage.js";
import * as words from "./words.js";

/** @import {Game, Mark, Messages} from "./protocol.js" */

const bar = find("account", HTMLElement);
const name = find("my-name", HTMLElement);
const points = find("my-points", HTMLElement);

/** @type {(() => void)[]} */
const signOutListeners = [];

/** @type {Messages["signed_in"] | null} */
let me = null;

/** @param {number} id */
export function isMe(id) {
  return id === me?.id;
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

/**
 * Every module that holds something of one player's clears it here, before the next sits down.
 * @param {() => void} listener
 */
export function onSignOut(listener) {
  signOutListeners.push(listener);
}

// A tab that has been reloaded can sign out even before the server has answered.
bar.hidden = !storage.thisTab().token;

link.on("opened", () => {
  const { token, game } = storage.thisTab();
  if (token) link.send("resume", { token, game, reconnect: true });
});

link.on("signed_in", (player) => {
  if (!storage.thisTab().token) {
    storage.keepToken(player.token);
    closePopups();
    clearNotices();
  }
  me = player;
  storage.updateTab({ token: player.token });
  name.textContent = player.name;
  points.textContent = words.points(player.points);
  bar.hidden = false;
});

link.on("game_over", ({ game }) => {
  const mine = [game.x, game.o].find((side) => isMe(side.id));
  if (mine) points.textContent = words.points(mine.points);
});

link.on("renamed", (renamed) => {
  if (me) me.name = name.textContent = renamed.name;
  notify("New name", `The host has changed your name to ${renamed.name}.`);
});

link.on("code", () => me && (me.has_code = true));
onPress(find("my-code", HTMLButtonElement), () => me && offerCode(me));

onPress(find("sign-out", HTMLButtonElement), () => {
  link.send("sign_out", {});
  signOut();
});

// The tab gives up its token, or two tabs would take the player from each other for ever.
link.on("error", ({ code, message }) => {
  if (!storage.thisTab().token || !["replaced", "unknown_token"].includes(code)) return;
  signOut();
  notify("Signed out", message);
});

/** Needs no answer from the server. Nothing that is on its way to this player arrives. */
function signOut() {
  me = null;
  storage.clearTab();
  link.reconnect();
  bar.hidden = true;
  name.textContent = points.textContent = "";
  for (const form of document.forms) form.reset();
  for (const listener of signOutListeners) listener();
  closePopups();
  clearNotices();
  clearAnnouncements();
  show("sign-in");
}
