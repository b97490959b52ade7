/** @file The projector's page. It asks for the lobby's state again and again, and changes nothing. */

import { find, setText } from "../dom.js";
import { fetchWithin } from "../http.js";
import { podiumRows, standingRows, terms, timeLeft } from "../lobby/standings.js";
import * as words from "../lobby/words.js";
import { Pass } from "../pass.js";
import { fitText } from "./fit-text.js";
import { drawGames } from "./games.js";
import { drawAddress } from "./join.js";
import { drawShown } from "./shown.js";

/** @import {ScreenState} from "../lobby/protocol.js" */

const POLL_MS = 500;
const TIMEOUT_MS = 4000;

/** More players than this take two columns. */
const MAX_ROWS = 18;

/** Fewer players than this get no taller rows. */
const MIN_ROWS = 9;

/** @type {{state: ScreenState, addresses: string[]} | null} The server's last answer. */
let latest = null;

const pass = new Pass("screen");
const codeField = find("code", HTMLInputElement);

find("locked", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  pass.swap(codeField.value);
});

addEventListener("hashchange", () => pass.takeLink());
pass.takeLink();
refresh();
addEventListener("resize", draw);
addEventListener("change", draw);

async function refresh() {
  await pass.swap();
  // A server that is started again may have other addresses.
  /** @type {[ScreenState | null, {addresses: string[]} | null]} */
  const [state, shared] = await Promise.all([get("screen/state"), get("screen/addresses")]);
  setTimeout(refresh, POLL_MS);
  if (!state || !shared) return setText("outage", "No connection to the server.");
  setText("outage", state.paused ? "The server cannot save." : "");
  latest = { state, addresses: shared.addresses };
  draw();
}

function draw() {
  if (!latest) return;
  drawAddress(latest.addresses);
  drawLock(latest.state);
  drawShown(latest.state);
  drawLobby(latest.state);
  fitText();
}

/** @param {string} url */
async function get(url) {
  const reply = await fetchWithin(TIMEOUT_MS, url, { headers: pass.headers() });
  return reply?.ok ? reply.json().catch(() => null) : null;
}

/** @param {ScreenState} state */
function drawLock({ locked }) {
  find("locked", HTMLElement).hidden = !locked;
  for (const id of ["table", "side"]) find(id, HTMLElement).hidden = locked;
  if (!locked) codeField.value = pass.refusal = "";
  setText("code-problem", pass.refusal);
}

/** @param {ScreenState} state */
function drawLobby(state) {
  const { online, closed, listed_only, held: hostPaused, scores, tournament, live, games } = state;
  const isOver = tournament?.phase === "over";
  const door = listed_only ? ". Sign in with your slip" : closed ? ". The room is closed" : "";
  setText("class", state.class ?? "");
  document.title = [state.class, "Projector", "Tic-tac-toe"].filter(Boolean).join(" · ");
  setText("room", `${online} online${door}`);
  find("host-paused", HTMLElement).hidden = !hostPaused;
  // "Final standings" would be the title of the game that has taken their place.
  const hasTime = tournament && !(isOver && state.shown);
  setText("time", hasTime ? timeLeft(tournament, tournament.ms_left) : "");
  setText("terms", tournament ? terms(tournament) : "");

  const standings = tournament?.standings ?? scores;
  const columns = standings.length > MAX_ROWS ? 2 : 1;
  const rows = Math.max(MIN_ROWS, Math.ceil(standings.length / columns));
  const title = tournament && `Tournament: ${words.count(tournament.entrants, "player")}`;
  setText("table-title", title ?? "Scoreboard");
  document.body.classList.toggle("crowded", columns === 2);
  find("standings", HTMLElement).style.setProperty("--rows", String(rows));
  find("standings", HTMLElement).replaceChildren(...standingRows(standings, isOver));

  const podium = isOver ? podiumRows(tournament) : [];
  find("podium", HTMLElement).replaceChildren(...podium);
  find("podium", HTMLElement).hidden = podium.length === 0;
  setText("side-title", isOver ? "Podium" : `Playing now: ${live}`);
  const join = tournament?.phase === "running" ? "Press Join to play. " : "";
  if (!isOver) setText("remark", live === 0 ? `${join}Games appear here as they begin.` : "");
  else if (podium.length > 0) setText("remark", words.TIE_BREAK);
  else setText("remark", "Nobody has a point, so there are no medals.");
  drawGames(isOver ? [] : games);
}
