/** @file The tab's title, which calls back a player who is looking at another tab. */

import { nextRequest } from "./challenges.js";
import { mayMove } from "./game.js";
import { asNow, onDraw, state } from "./state.js";

const TITLE = document.title;

onDraw(() => {
  const request = nextRequest();
  if (request) document.title = `● ${asNow(request.from).name} wants to play · ${TITLE}`;
  else if (state.play && mayMove(state.play)) document.title = `● Your turn · ${TITLE}`;
  else document.title = TITLE;
});
