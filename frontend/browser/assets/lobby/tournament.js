/** @file The tournament's card in the lobby: join or pause with one press, and see how it stands. */

import { find, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { onSignOut } from "./account.js";
import { announce } from "./announcer.js";
import * as link from "./link.js";
import { notify } from "./notices.js";
import { request } from "./request.js";
import { isShowing, onShow } from "./screens.js";
import { standingRows, terms, timeLeft } from "./standings.js";
import * as words from "./words.js";

/** @import {Tournament} from "./protocol.js" */

const TICK_MS = 500;

/** How many players the card lists while the tournament runs, and at its end. */
const LEADERS = 3;
const FINALISTS = 10;

const card = find("tournament", HTMLElement);
const toggle = find("tournament-toggle", HTMLButtonElement);

/** @type {Tournament | null} */
let current = null;
let endsAt = 0;

export function isTournamentRunning() {
  return current?.phase === "running";
}

link.on("tournament", ({ tournament }) => {
  const isNews = tournament?.id !== current?.id || tournament?.phase !== current?.phase;
  if (isNews && tournament?.phase === "running" && !tournament.you) {
    // In the lobby, the card says so itself.
    if (isShowing("lobby")) announce("A tournament has begun.");
    else if (!isShowing("game")) notify("A tournament has begun", "Join it in the lobby.");
  }
  if (isNews && current && tournament?.phase === "over") announce("The tournament is over.");
  show(tournament);
});

// A tournament that was put away during an outage is not told of again.
link.on("signed_in", () => current && link.send("show_tournament", {}));
link.on("lists_changed", () => isShowing("lobby") && refresh());
onShow("lobby", refresh);
onSignOut(() => show(null));
onPress(toggle, () => request(isEntered() ? "pause_tournament" : "join_tournament", {}));
setInterval(showTime, TICK_MS);

function refresh() {
  if (current) link.send("show_tournament", {});
}

function isEntered() {
  return Boolean(current?.you && !current.you.paused);
}

/** @param {Tournament | null} tournament */
function show(tournament) {
  [current, endsAt] = [tournament, performance.now() + (tournament?.ms_left ?? 0)];
  card.hidden = !tournament;
  const isOver = tournament?.phase === "over";
  const leaders = tournament?.standings.slice(0, isOver ? FINALISTS : LEADERS) ?? [];
  find("tournament-standings", HTMLElement).replaceChildren(...standingRows(leaders, isOver));
  find("tournament-you", HTMLElement).textContent = tournament && describeYou(tournament);
  if (!tournament) return;
  find("tournament-terms", HTMLElement).textContent = isOver ? words.TIE_BREAK : terms(tournament);
  toggle.hidden = !isTournamentRunning();
  toggle.textContent = isEntered() ? "Pause" : tournament.you ? "Play on" : "Join";
  toggle.classList.toggle("primary", !isEntered());
  showTime();
}

/** @param {Tournament} tournament */
function describeYou({ you, entrants, phase }) {
  if (!you)
    return phase === "running" ? "Join, and you are paired as soon as someone is free." : "";
  const place = `Your rank is ${you.rank} of ${entrants}, with ${words.points(you.points)}.`;
  if (phase !== "running") return place;
  return `${you.paused ? "You are paused." : "Waiting for your next opponent…"} ${place}`;
}

function showTime() {
  setText("tournament-time", current ? timeLeft(current, endsAt - performance.now()) : "");
}
