/** @file Starting a tournament, following it, and ending it. */

import { find, setText } from "../dom.js";
import { RulesForm } from "../lobby/rules-form.js";
import { standingRows, terms, timeLeft } from "../lobby/standings.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState } from "./api.js";
import { downloadScores } from "./download.js";

/** @import {Tournament} from "../lobby/protocol.js" */

const [form, rulesForm] = [find("tournament-form", HTMLFormElement), new RulesForm()];
const [end, save, putAway] = ["end-tournament", "export-tournament", "put-away"].map((id) =>
  find(id, HTMLButtonElement),
);

/** @type {Tournament | null} */
let current = null;

onPress(find("start-tournament", HTMLButtonElement), () => {
  const minutes = find("minutes", HTMLInputElement).valueAsNumber;
  return (
    form.reportValidity() &&
    ask({
      type: "start_tournament",
      ...rulesForm.rules(),
      move_seconds: Number(rulesForm.clock()),
      minutes,
      help: !find("no-help", HTMLInputElement).checked,
    })
  );
});

onPress(end, () => {
  const effect = "Nobody is paired any more. Games in progress are finished, and count.";
  askFirst("End the tournament now?", effect, "End it", () => ask({ type: "end_tournament" }));
});
onPress(save, () => downloadScores(current?.id));
onPress(putAway, () => ask({ type: "put_tournament_away" }));

form.addEventListener("change", describeBoard);

function describeBoard() {
  const rules = rulesForm.rules();
  setText("chosen-rules", `Board: ${words.rules(rules)}`);
  find("draws", HTMLElement).hidden = rules.rows !== 3 || rules.columns !== 3;
}

onState((state) => {
  if (!state) return find("standings", HTMLElement).replaceChildren();
  rulesForm.offer(state.limits);
  describeBoard();
  current = state.tournament;
  const isOver = current?.phase === "over";
  form.hidden = Boolean(current) && !isOver;
  for (const id of ["tournament", "tournament-time"]) find(id, HTMLElement).hidden = !current;
  if (!current) return;
  setText("tournament-time", timeLeft(current, current.ms_left));
  const joined = `${current.entrants} ${current.entrants === 1 ? "has" : "have"} joined`;
  const next = isOver ? words.TIE_BREAK : current.phase === "running" ? "Pupils press Join." : "";
  setText("tournament-terms", `${terms(current)}. ${joined}. ${next}`);
  find("standings", HTMLElement).replaceChildren(...standingRows(current.standings, isOver));
  [end.hidden, save.hidden, putAway.hidden] = [current.phase !== "running", !isOver, !isOver];
});
