/**
 * @file The lobby page. state.js holds all that it knows. Each module below updates that from the
 * messages that concern it, and draws its part of the page from it. Listeners run in the order of
 * these imports.
 */

import "./screens.js";
import "./account.js";
import "./outage.js";
import "./board-choice.js";
import "./computer.js";
import "./game-view.js";
import "./games.js";
import "./players.js";
import "./review-view.js";
import "./scoreboard.js";
import "./sign-in.js";
import "./tournament.js";
import "./result.js";
import "./challenges.js";
import "./room.js";
import "./scroll-cue.js";
import "./tab-title.js";
import "../guest/view.js";
import { restoreGuestGame } from "../guest/game.js";
import { guardPresses } from "../presses.js";
import { onReturn, wasClosed } from "../tab.js";
import { clearPage } from "./account.js";
import { placeInAddress } from "./address.js";
import { endRequests } from "./challenges.js";
import { isShared } from "./device.js";
import * as link from "./link.js";
import { notify } from "./notices.js";
import { update } from "./state.js";
import { clearTab, loadTab, thisTab } from "./storage.js";

guardPresses();
start();

// A page in the back/forward cache must not keep its player online, nor bring them back.
addEventListener("pagehide", link.close);
onReturn(() => {
  clearPage();
  start();
});

function start() {
  loadTab();
  if (isShared() && wasClosed()) {
    clearTab();
    notify("Signed out", "This page was closed. Sign in with the code on your slip.");
  }
  const { token, requests, newCode = null, retry = null } = thisTab();
  update({ newCode, retry });
  if (token) update({ isResuming: true, place: placeInAddress() });
  if (requests) endRequests(requests);
  restoreGuestGame();
  link.connect();
}
