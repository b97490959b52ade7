/** @file Ending the lesson, and taking the marks away. */

import { find } from "../dom.js";
import { openPopup } from "../lobby/popup.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState } from "./api.js";
import { downloadMarks } from "./download.js";

const button = find("end-lesson", HTMLButtonElement);

/** @type {string[]} */
let missing = [];

onState((state) => {
  button.hidden = !state;
  missing = state?.missing ?? [];
});

onPress(button, () => {
  const effect =
    "Games in progress are stopped, and count for nobody. The tournament is over. With a class " +
    "list, visitors are shut out, and pupils are signed out of every device but their own.";
  askFirst("End the lesson?", effect, "End it", async () => {
    if (await ask({ type: "end_lesson" })) offerMarks();
  });
});

function offerMarks() {
  openPopup({
    title: "The lesson has ended",
    text: ["Its marks are final, and are kept with the class.", ...missing].join(" "),
    choices: [
      { label: "Download the marks (.xlsx)", action: () => downloadMarks("xlsx"), primary: true },
      { label: "Download the marks (CSV)", action: () => downloadMarks("csv") },
      { label: "Close" },
    ],
  });
}
