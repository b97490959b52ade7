/** @file Who this tab is signed in as, from `signed_in` until that ends. */

import { find, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { clearAnnouncements } from "./announcer.js";
import { hasExpired, noteUse } from "./device.js";
import * as link from "./link.js";
import { notify } from "./notices.js";
import { offerCode } from "./personal-code.js";
import { closePopups } from "./popup.js";
import { asNow, isMe, myMark, onDraw, signedOut, state, update } from "./state.js";
import * as storage from "./storage.js";
import * as words from "./words.js";

/** @import {Messages} from "./protocol.js" */

const EXPIRY_CHECK_MS = 2000;

/** @type {(() => void)[]} */
const signOutListeners = [];

/**
 * For what lives in a field and not in the state, such as a search. It must go before the next
 * player sits down.
 * @param {() => void} listener
 */
export function onSignOut(listener) {
  signOutListeners.push(listener);
}

link.on("opened", () => {
  signOutIfExpired();
  // Two tabs share a token, so the server cannot tell which of them the player chose last.
  if (storage.hasChosenOtherPage()) {
    signOut();
    notify("Signed out", "You have gone on in another tab.");
  }
  const { token, game, result } = storage.thisTab();
  if (token) link.send("resume", { token, game: game ?? result, reconnect: true });
});

link.on("signed_in", (me) => {
  const isFirst = !storage.thisTab().token;
  if (isFirst) {
    if (!me.listed) storage.keepToken(me.token);
    closePopups();
    update({ notices: [], newCode: null });
    storage.updateTab({ codeRequest: undefined });
  }
  storage.updateTab({ token: me.token, signingIn: undefined });
  // Signing in and loading the page are the player's doing. A reconnect is not.
  if (!state.me) storage.choosePage(me.id);
  else tellChanges(state.me, me);
  const notices = state.notices.map((notice) => ({ ...notice, people: notice.people.map(asNow) }));
  // Setting the place makes its screen ask again, so all that is shown has today's names.
  update({ me, isResuming: false, changed: new Map(), place: { ...state.place }, notices });
});

for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteUse, true);
setInterval(signOutIfExpired, EXPIRY_CHECK_MS);

link.on("game_over", ({ game }) => {
  const mine = [game.x, game.o].find((side) => isMe(side.id));
  if (mine) updateMe({ points: mine.points });
});

link.on("renamed", ({ name }) => {
  updateMe({ name });
  tellNewName(name);
});

link.on("player_changed", ({ id, name, removed }) => {
  update({ changed: new Map(state.changed).set(id, { name, removed }) });
  if (removed) update({ notices: state.notices.filter(({ people }) => people[0]?.id !== id) });
});

link.on("new_season", () => {
  updateMe({ points: 0 });
  const screen = state.place.screen === "scoreboard" ? "scoreboard" : "lobby";
  update({ place: { screen }, result: null, watchedResult: null, games: null, tournament: null });
  notify("A new season has begun", "Everyone has 0 points, and the old games are put away.");
});

link.on("code", () => updateMe({ has_code: true }));

// The tab gives up its token, or two tabs would take the player from each other for ever.
link.on("error", ({ code, message }) => {
  if (!storage.thisTab().token || !["replaced", "unknown_token"].includes(code)) return;
  signOut();
  notify("Signed out", message);
});

onPress(find("my-code", HTMLButtonElement), () => state.me && offerCode(state.me));

// None of these ends a game. The one that does is in game-view.js.
for (const id of ["sign-out", "review-sign-out", "host-paused-sign-out"]) {
  onPress(find(id, HTMLButtonElement), signOutOnServer);
}

onDraw(() => {
  const { me, isResuming } = state;
  // A tab that has been reloaded can sign out even before the server has answered.
  find("account", HTMLElement).hidden = !me && !isResuming;
  setText("my-name", me?.name ?? "");
  setText("my-points", me ? words.points(me.points) : "");
  find("my-code", HTMLElement).hidden = !me || Boolean(me.listed);
  find("host-paused-game", HTMLElement).hidden = !state.play || !myMark(state.play.game);
  find("code-advice", HTMLElement).hidden = !me?.points || Boolean(me.has_code);
});

/**
 * What the host did while the link was down.
 * @param {Messages["signed_in"]} earlier
 * @param {Messages["signed_in"]} me
 */
function tellChanges(earlier, me) {
  if (me.name !== earlier.name) tellNewName(me.name);
  if (me.points >= earlier.points) return;
  const had = words.points(earlier.points);
  notify(`You had ${had}`, "The host may have begun a new season while you were away.");
}

/** @param {string} name */
function tellNewName(name) {
  notify("New name", `The host has changed your name to ${name}.`, { key: "renamed" });
}

/** @param {Partial<Messages["signed_in"]>} changes */
function updateMe(changes) {
  if (state.me) update({ me: { ...state.me, ...changes } });
}

function signOutIfExpired() {
  if (!hasExpired()) return;
  signOut();
  notify("Signed out", "This page was not used for an hour. Sign in with the code on your slip.");
}

export function signOutOnServer() {
  link.send("sign_out", {});
  if (state.me?.listed) storage.forgetTokens([state.me.token]);
  signOut();
}

/** Needs no answer from the server. */
function signOut() {
  storage.clearTab();
  clearPage();
}

/** Nothing of the player stays on the page, and nothing that is on its way to them arrives. */
export function clearPage() {
  link.reconnect();
  update(signedOut());
  for (const form of document.forms) form.reset();
  for (const listener of signOutListeners) listener();
  closePopups();
  clearAnnouncements();
}
