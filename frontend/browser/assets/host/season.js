/** @file Taking the marks away, starting a new season, and renewing the host's key. */

import { find, make } from "../dom.js";
import { openPopup } from "../lobby/popup.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState, setKey } from "./api.js";

const which = find("export-which", HTMLSelectElement);

let hasTournament = false;

onPress(find("export", HTMLButtonElement), () => download(Number(which.value) || undefined));

onPress(find("new-season", HTMLButtonElement), () => {
  if (hasTournament) {
    openPopup({
      title: "A tournament is going on",
      text: "A new season can start once it has ended, and its last games are over.",
      choices: [{ label: "OK", primary: true }],
    });
    return;
  }
  const effect =
    "Games in progress are stopped, and every score starts from 0, so export the scores first. " +
    "The names stay, and the old games are kept in the lobby’s folder.";
  askFirst("Start a new season?", effect, "Start it", () => ask({ type: "new_season" }));
});

onPress(find("new-key", HTMLButtonElement), () => {
  const effect =
    "The old link stops working. This tab goes on, and “tictactoe host” prints the new link.";
  askFirst("Make a new host key?", effect, "Make it", async () => {
    const reply = await (await ask({ type: "new_key" }))?.json();
    if (reply) setKey(reply.key);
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

/** @param {number | undefined} tournament Without one, the season. */
export async function download(tournament) {
  const file = await (await ask({ type: "export", tournament }))?.blob();
  if (!file) return;
  // Sweden writes dates with the year first, and this is the host's own day.
  const name = `${tournament ? `tournament-${tournament}` : "season"}-${new Date().toLocaleDateString("sv")}.csv`;
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}
