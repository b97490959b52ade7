/** @file The tournament's card in the lobby: join or pause with one press, and see how it stands. */

import { find, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { announce } from "./announcer.js";
import * as link from "./link.js";
import { dropNotices, notify } from "./notices.js";
import { request } from "./request.js";
import { isShowing, onShow } from "./screens.js";
import { podiumRows, standingRows, terms, timeLeft } from "./standings.js";
import { asNow, onDraw, state, update } from "./state.js";
import { msLeft, onTick, startTimer } from "./timers.js";
import * as words from "./words.js";

/** @import {Tournament} from "./protocol.js" */

/** How many players the card lists while the tournament runs. */
const LEADERS = 3;

const INVITATION = "invitation";

const toggle = find("tournament-toggle", HTMLButtonElement);

link.on("tournament", ({ tournament }) => {
  const earlier = state.tournament;
  const isNews = tournament?.id !== earlier?.id || tournament?.phase !== earlier?.phase;
  if (tournament?.phase !== "running" || tournament.you) dropNotices(INVITATION);
  else if (isNews) {
    // In the lobby, the card says so itself.
    if (isShowing("lobby")) announce("A tournament has begun.");
    else if (!isShowing("game"))
      notify("A tournament has begun", "Join it in the lobby.", { key: INVITATION });
  }
  if (isNews && earlier && tournament?.phase === "over") announce("The tournament is over.");
  update({ tournament: tournament && { ...tournament, timer: startTimer(tournament.ms_left) } });
});

// A tournament that was put away during an outage is not told of again.
link.on("signed_in", refresh);
link.on("lists_changed", () => isShowing("lobby") && refresh());
onShow("lobby", refresh);
onPress(toggle, () => request(isEntered() ? "pause_tournament" : "join_tournament", {}));

onDraw(() => {
  const { tournament } = state;
  const isOver = tournament?.phase === "over";
  const standings = tournament?.standings.map(asNow) ?? [];
  const rows = isOver
    ? podiumRows({ ...tournament, standings })
    : standingRows(standings.slice(0, LEADERS), false);
  find("tournament", HTMLElement).hidden = !tournament;
  find("tournament-standings", HTMLElement).replaceChildren(...rows);
  setText("tournament-you", tournament ? describeYou(tournament) : "");
  if (!tournament) return;
  setText("tournament-terms", isOver ? words.TIE_BREAK : terms(tournament));
  setText(toggle, isEntered() ? "Pause" : tournament.you ? "Play on" : "Join");
  toggle.hidden = tournament.phase !== "running";
  toggle.classList.toggle("primary", !isEntered());
});

onTick(() => {
  const { tournament } = state;
  setText("tournament-time", tournament ? timeLeft(tournament, msLeft(tournament.timer)) : "");
});

function refresh() {
  if (state.tournament) link.send("show_tournament", {});
}

function isEntered() {
  const you = state.tournament?.you;
  return Boolean(you && !you.paused);
}

/** @param {Tournament} tournament */
function describeYou({ you, entrants, phase }) {
  if (!you)
    return phase === "running" ? "Join, and you are paired as soon as someone is free." : "";
  const place = `Your rank is ${you.rank} of ${entrants}, with ${words.points(you.points)}.`;
  if (phase !== "running") return place;
  return `${you.paused ? "You are paused." : "Waiting for your next opponent…"} ${place}`;
}
