/** @file What the host decides for the whole room: a pause, and a tournament with no help. */

import { find } from "../dom.js";
import * as link from "./link.js";
import { dropNotices, notify } from "./notices.js";
import { isPractice } from "./position.js";
import { isShowing } from "./screens.js";
import { onDraw, state, update } from "./state.js";
import { msLeft, startTimer } from "./timers.js";

const NO_HELP = "no help";

const cover = find("host-paused", HTMLDialogElement);

// If the host has paused the room, a message of its own follows.
link.on("signed_in", () => update({ hostPausedAt: null }));

link.on("held", ({ held: hostPaused }) => {
  // The server sets every other timer right.
  const challenges = state.challenges.map((open) => ({
    ...open,
    timer: startTimer(msLeft(open.timer)),
  }));
  update({ challenges, hostPausedAt: hostPaused ? performance.now() : null });
});

link.on("error", ({ code, message }) => {
  if (code !== "no_help") return;
  const { result } = state;
  if (result && isPractice(result.game)) update({ result: { ...result, isOpen: false } });
  if (isShowing("review")) update({ place: { screen: "lobby" } });
  notify("No help for now", message, { key: NO_HELP });
});

link.on("tournament", ({ tournament }) => {
  if (!tournament?.no_help || tournament.phase === "over") dropNotices(NO_HELP);
});

onDraw(drawCover);
// Escape, or a phone's Back button.
cover.addEventListener("close", drawCover);

function drawCover() {
  const hostPaused = state.hostPausedAt !== null;
  // A pop-up that has opened since has the focus, and lies on top.
  if (cover.open && !(hostPaused && cover.contains(document.activeElement))) cover.close();
  if (hostPaused && !cover.open) cover.showModal();
}
