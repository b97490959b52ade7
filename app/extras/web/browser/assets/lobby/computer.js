/** @file Starting a game against the computer, at the level that this player last chose. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { chosenRules, onRulesChange } from "./board-choice.js";
import { FIRST_LEVEL, levelOn, levelsOn } from "./levels.js";
import * as link from "./link.js";
import { request } from "./request.js";
import { state } from "./state.js";
import { keepLevel, lastLevel } from "./storage.js";

const select = find("level", HTMLSelectElement);

link.on("signed_in", offerLevels);
onRulesChange(offerLevels);
select.addEventListener("change", () => chooseLevel(Number(select.value)));

onPress(find("play-computer", HTMLButtonElement), () => {
  const mark = find("mark", HTMLSelectElement).value === "O" ? "O" : "X";
  return request("play_computer", { level: select.value, mark, ...chosenRules() });
});

/** @param {number} level */
export function chooseLevel(level) {
  if (state.me) keepLevel(state.me.id, level);
  offerLevels();
}

function offerLevels() {
  if (!state.me) return;
  const rules = chosenRules();
  const options = levelsOn(rules).map((level) => new Option(`Level ${level}`, String(level)));
  if (options.length !== select.length) select.replaceChildren(...options);
  select.value = String(levelOn(rules, lastLevel(state.me.id) ?? FIRST_LEVEL));
}
