/** @file What is seldom needed: the full scores, a new season, and a new key. */

import { find } from "../dom.js";
import { openPopup } from "../lobby/popup.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState, refresh, setKey, tell } from "./api.js";
import { downloadMarks, downloadScores } from "./download.js";

const which = find("export-which", HTMLSelectElement);

let hasTournament = false;

onPress(find("export", HTMLButtonElement), () => downloadScores(Number(which.value) || undefined));

onPress(find("new-season", HTMLButtonElement), () => {
  if (hasTournament) {
    const when = "A new season can start once it has ended, and its last games are over.";
    return tell("A tournament is going on", when);
  }
  // Null keeps the pop-up open.
  const saveMarks = () => downloadMarks("xlsx").then(() => null);
  openPopup({
    title: "Start a new season?",
    text:
      "The marks and all scores start from nothing, so download the marks first. Games in progress " +
      "are stopped. The class list and the codes stay, and the old games are kept in the lobby’s folder.",
    choices: [
      { label: "Download the marks", action: saveMarks, primary: true },
      { label: "Start it", action: () => ask({ type: "new_season" }) },
      { label: "Cancel" },
    ],
  });
});

onPress(find("new-key", HTMLButtonElement), () => {
  const effect =
    "The old link stops working. This tab goes on, and “tictactoe host” prints the new link.";
  askFirst("Make a new host key?", effect, "Make it", async () => {
    const reply = await (await ask({ type: "new_key" }))?.json();
    if (reply) setKey(reply.key);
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
