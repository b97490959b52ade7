/** @file The term's marks, as a table and as files. */

import { find, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { onState, send } from "./api.js";
import { downloadMarks, marksRequest } from "./download.js";
import { drawSheet } from "./sheet.js";
import { drawUnderstood } from "./understood.js";

/** @import {HostMessage, HostState, MarksSheet, PlaySheet} from "../lobby/protocol.js" */

/** A longer sheet costs the server too much to be kept up to date. */
const MAX_ROWS = 1000;

const SEE_MISSING = " Something is missing from them: see the top of this page.";

const frame = find("marks-frame", HTMLElement);

/** What the state was like when the sheet was last asked for. */
let askedAt = "";
let isTooLong = false;

onPress(find("marks-xlsx", HTMLButtonElement), () => downloadMarks("xlsx"));
onPress(find("marks-csv", HTMLButtonElement), () => downloadMarks("csv"));

onState(async (state) => {
  if (!state) {
    askedAt = "";
    return ["marks", "play"].forEach((id) => find(id, HTMLElement).replaceChildren());
  }
  setText("missing", state.missing.join(" "));
  const isEmpty = state.tournaments.length === 0;
  frame.hidden = isEmpty || isTooLong;
  find("understood", HTMLElement).hidden = frame.hidden;
  setText("marks-note", note(state) + (state.missing.length > 0 ? SEE_MISSING : ""));
  const now = fingerprint(state);
  if (frame.hidden || now === askedAt) return;
  askedAt = now;
  /** @type {[MarksSheet | null, PlaySheet | null]} */
  const [sheet, play] = await Promise.all([
    fetchSheet(marksRequest("json")),
    fetchSheet({ type: "export", sheet: "play", format: "json" }),
  ]);
  if (now !== askedAt) return;
  if (!sheet || !play) askedAt = "";
  else if (sheet.rows.length > MAX_ROWS) isTooLong = true;
  else {
    const headings = sheet.headings.map((heading) => heading.replace(" #", "\n#"));
    drawSheet(find("marks", HTMLElement), headings, sheet.rows);
    drawUnderstood(play);
  }
});

/** @param {HostMessage} request */
async function fetchSheet(request) {
  const reply = await send(request);
  return typeof reply === "string" ? null : reply.json().catch(() => null);
}

/** @param {HostState} state */
function note({ tournaments, tournament }) {
  if (tournaments.length === 0)
    return "Each tournament adds a dated column of points to the sheet.";
  if (isTooLong) return "The sheet is too long to show here, so download it.";
  const isGoingOn = tournament && tournament.phase !== "over";
  const warning = isGoingOn ? ` Tournament #${tournament.id} is still going on.` : "";
  return `Points in each tournament. A blank means that the pupil had no game that counts.${warning}`;
}

/**
 * Changes whenever the sheet may have.
 * @param {HostState} state
 */
function fingerprint({ tournaments, tournament, live, finished, players, listed, missing }) {
  const games = tournament && tournament.phase !== "over" && [live.total, finished.total];
  const names = players.rows.map(({ name, removed }) => [name, removed]);
  return JSON.stringify([
    tournaments,
    tournament?.phase,
    games,
    players.total,
    listed,
    names,
    missing,
  ]);
}
