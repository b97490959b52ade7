/** @file What holds for the whole room: the pause, and who can come in. */

import { find, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState } from "./api.js";

const [pause, door, onlyListed] = ["pause", "door", "listed-only"].map((id) =>
  find(id, HTMLButtonElement),
);

let room = { held: false, closed: false, listed_only: false, listed: 0 };

onPress(pause, () => ask({ type: "hold", held: !room.held }));
onPress(door, () => ask({ type: "close", closed: !room.closed, listed_only: room.listed_only }));
onPress(onlyListed, () => {
  if (room.listed_only) return ask({ type: "close", listed_only: false });
  const effect = "Everyone who is not listed is signed out, and any game of theirs is stopped.";
  const shutOut = () => ask({ type: "close", listed_only: true });
  return askFirst("Shut the visitors out?", effect, "Shut them out", shutOut);
});

onState((state) => {
  pause.hidden = !state;
  const hostPaused = Boolean(state?.held);
  document.body.classList.toggle("host-paused", hostPaused);
  setText("host-paused", hostPaused ? "The room is paused" : "");
  if (!state) return;
  room = state;
  setText(pause, hostPaused ? "Resume" : "Pause");
  pause.classList.toggle("primary", hostPaused);
  setText("online", `${state.online} online`);
  setText(door, room.closed ? "Open the room" : "Close the room");
  door.hidden = room.listed_only;
  onlyListed.hidden = room.listed === 0 && !room.listed_only;
  onlyListed.setAttribute("aria-checked", String(room.listed_only));
  setText("room", whoComesIn());
});

function whoComesIn() {
  if (room.listed_only)
    return "Pupils sign in with their slips. Switch this off to let visitors in.";
  if (room.closed) return "Closed: only known players can come in.";
  if (room.listed > 0) {
    return "Until the lesson ends, anyone with the address can come in, and see the pupils’ names.";
  }
  return "Open: anyone with the address can come in, and pick a name.";
}
