/** @file The game that the host has chosen. It takes the place of everything under the address. */

import { find, setText } from "../dom.js";
import * as words from "../lobby/words.js";
import { remarkOn } from "./remark.js";
import { ShownBoard, describeMove } from "./shown-board.js";

/** @import {ScreenState} from "../lobby/protocol.js" */

const board = new ShownBoard(find("shown-board", HTMLElement));

/** @param {ScreenState} state */
export function drawShown(state) {
  const { shown, shown_at, shown_question } = state;
  document.body.classList.toggle("showing", shown !== null);
  find("shown", HTMLElement).hidden = !shown;
  if (!shown) return;
  const remark = remarkOn(shown, state);
  board.show(shown, shown_at, remark?.better);
  find("shown", HTMLElement).classList.toggle("remarking", remark !== null);
  find("shown", HTMLElement).classList.toggle("nameless", shown_question !== null);
  setText("shown-remark", remark?.message ?? "");
  const [number, ...rest] = describeMove(shown, shown_at);
  setText("shown-x", words.side(shown.x));
  setText("shown-o", words.side(shown.o));
  setText("shown-rules", `Game ${shown.id} · ${words.rules(shown)}`);
  setText("shown-number", number);
  setText("shown-next", rest.pop() ?? "");
  setText("shown-last", rest.pop() ?? "");
}
