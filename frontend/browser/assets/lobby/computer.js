/** @file Starting a game against the computer. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { chosenRules } from "./board-choice.js";
import { request } from "./request.js";

const levels = find("level", HTMLSelectElement);

/** @param {number} level */
export function hasLevel(level) {
  return [...levels.options].some(({ value }) => Number(value) === level);
}

onPress(find("play-computer", HTMLButtonElement), () => {
  const mark = find("mark", HTMLSelectElement).value;
  return request("play_computer", {
    level: levels.value,
    mark: mark === "O" ? "O" : "X",
    ...chosenRules(),
  });
});
