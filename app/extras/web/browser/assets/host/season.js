/** @file What is seldom needed: the full scores, a new season, and a new key. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState, pass, refresh, tell } from "./api.js";
import { downloadScores, utcOffsetMinutes } from "./download.js";

const which = find("export-which", HTMLSelectElement);

let hasTournament = false;

onPress(find("export", HTMLButtonElement), () => downloadScores(Number(which.value) || undefined));

onPress(find("new-season", HTMLButtonElement), () => {
  if (hasTournament) {
    const when = "A new season can start once it has ended, and its last games are over.";
    return tell("A tournament is going on", when);
  }
  const effect =
    "The marks and all scores start from nothing, and games in progress are stopped. The old marks " +
    "are kept beside game.txt, as marks.season-N.xlsx. The class list and the codes stay.";
  const start = () => ask({ type: "new_season", utc_offset_minutes: utcOffsetMinutes() });
  askFirst("Start a new season?", effect, "Start it", start);
});

onPress(find("new-key", HTMLButtonElement), () => {
  const effect =
    "This tab goes on. Every other host’s page, and the projector, must be opened anew.";
  askFirst("Make a new host key?", effect, "Make it", async () => {
    const reply = await (await ask({ type: "new_key" }))?.json();
    if (reply) pass.set(reply.pass);
    await refresh();
  });
});

onState((state) => {
  if (!state) return;
  hasTournament = state.tournament !== null && state.tournament.phase !== "over";
  find("log-nearly-full", HTMLElement).hidden = !state.log_nearly_full;
  const offered = [...which.options].map((option) => option.value);
  if (offered.join() === ["", ...state.tournaments].join()) return;
  const tournaments = state.tournaments.map((id) => new Option(`Tournament ${id}`, String(id)));
  which.replaceChildren(new Option("The season", ""), ...tournaments);
});
