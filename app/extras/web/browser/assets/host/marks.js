/** @file The term's marks, as a table and as files. */

import { find, make, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { onState, send } from "./api.js";
import { downloadMarks, marksRequest } from "./download.js";

/** @import {HostState, MarksSheet} from "../lobby/protocol.js" */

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
    return find("marks", HTMLElement).replaceChildren();
  }
  setText("missing", state.missing.join(" "));
  const isEmpty = state.tournaments.length === 0;
  frame.hidden = isEmpty || isTooLong;
  setText("marks-note", note(state) + (state.missing.length > 0 ? SEE_MISSING : ""));
  const now = fingerprint(state);
  if (frame.hidden || now === askedAt) return;
  askedAt = now;
  const reply = await send(marksRequest("json"));
  /** @type {MarksSheet | null} */
  const sheet = typeof reply === "string" ? null : await reply.json().catch(() => null);
  if (now !== askedAt) return;
  if (!sheet) askedAt = "";
  else if (sheet.rows.length > MAX_ROWS) isTooLong = true;
  else draw(sheet);
});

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

/** @param {MarksSheet} sheet */
function draw({ headings, rows }) {
  const head = headings.map((heading) =>
    make("th", { scope: "col" }, heading.replace(" #", "\n#")),
  );
  const body = rows.map(([name, points]) => {
    const cells = points.map((number) => make("td", {}, String(number ?? "")));
    return make("tr", {}, make("th", { scope: "row" }, make("bdi", {}, name)), ...cells);
  });
  find("marks", HTMLElement).replaceChildren(
    make("thead", {}, make("tr", {}, ...head)),
    make("tbody", {}, ...body),
  );
}
