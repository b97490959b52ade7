/** @file The host's page. Each module below owns one part, and draws it from the server's state. */

import "./class-list.js";
import "./games.js";
import "./lesson.js";
import "./marks.js";
import "./other-screens.js";
import "./players.js";
import "./room.js";
import "./season.js";
import "./tournament.js";
import { find, setText } from "../dom.js";
import { closePopups } from "../lobby/popup.js";
import { guardPresses } from "../presses.js";
import { onState, pass, refresh } from "./api.js";

onState((state) => {
  const desk = find("desk", HTMLElement);
  // A pop-up may hold a name or a code, and none of its choices would work.
  if (!state && !desk.hidden) closePopups();
  desk.hidden = !state;
  find("shut-out", HTMLElement).hidden = Boolean(state);
  find("other-class", HTMLElement).hidden = pass.isEmpty();
  setText("link-problem", pass.refusal);
  if (!state) return;
  pass.refusal = "";
  const title = state.class ? `Host of ${state.class}` : "Host";
  setText("page-title", title);
  document.title = `${title} · Tic-tac-toe`;
});

// Opening a new link in the same tab changes only the part after the `#`.
addEventListener("hashchange", start);
guardPresses();
start();

function start() {
  pass.takeLink();
  refresh();
}
