/** @file Starting a game against the computer. */

import { find } from "../dom.js";
import { chosenRules } from "./board-choice.js";
import * as link from "./link.js";

find("computer", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const level = find("level", HTMLSelectElement).value;
  const mark = find("mark", HTMLSelectElement).value;
  link.send("play_computer", { level, mark, ...chosenRules() });
});
