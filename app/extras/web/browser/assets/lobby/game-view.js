/** @file Draws the game in progress: the title bar, the two sides, the board and whose turn it is. */

import { find, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { announce } from "./announcer.js";
import { BoardSlot } from "./board-slot.js";
import { askForHint, askToLeave, askToSignOut, leave, mayMove, move, updatePlay } from "./game.js";
import { isPractice, isSameCell, sideOf, toMove } from "./position.js";
import { request } from "./request.js";
import { retryAtStart } from "./retry.js";
import { myMark, onDraw, state, withSidesAsNow } from "./state.js";
import { isStanding, onTick, secondsLeft } from "./timers.js";
import * as words from "./words.js";

/** @import {Cell, Game, Mark} from "./protocol.js" */
/** @import {Play} from "./state.js" */
/** @import {Timer} from "./timers.js" */

/** @type {Mark[]} */
const MARKS = ["X", "O"];

const WARNING_SECONDS = 10;

const leaveButton = find("leave", HTMLButtonElement);
const confirmButton = find("confirm", HTMLButtonElement);
const hintButton = find("hint", HTMLButtonElement);
const undoButton = find("undo", HTMLButtonElement);
const clockFace = find("clock", HTMLElement);

const slot = new BoardSlot(find("game-board", HTMLElement), {
  numbered: true,
  pick(cell, sure) {
    if (sure || isSameCell(cell, state.play?.preview)) move(cell);
    else updatePlay({ preview: cell });
  },
});

/** @type {Cell | null} The hint that the cursor has been put on. */
let focusedHint = null;

/** @type {Timer | null} The clock that the player has been warned of. */
let warned = null;

confirmButton.addEventListener("click", () => state.play?.preview && move(state.play.preview));
leaveButton.addEventListener("click", () => {
  const game = state.play?.game;
  const hasYetToMove = game && myMark(game) && game.moves.length <= (myMark(game) === "X" ? 0 : 1);
  if (hasYetToMove && isPractice(game)) leave();
  else askToLeave();
});
onPress(find("game-sign-out", HTMLButtonElement), askToSignOut);
onPress(hintButton, askForHint);
onPress(undoButton, () => {
  const game = state.play?.game;
  return game && request("undo", { game: game.id, number: game.moves.length });
});

onDraw(() => {
  if (state.play) return draw(state.play);
  slot.clear();
  for (const part of document.querySelectorAll(".side :is(.name, .detail), .status p")) {
    setText(part, "");
  }
});

onTick(() => state.play && drawTimes(state.play));

/** @param {Play} play */
function draw(play) {
  const { preview, unconfirmed } = play;
  const hint = play.hint ?? retryAtStart(play.game);
  const game = withSidesAsNow(play.game);
  const mark = myMark(game);
  const open = mayMove(play);

  const kind = (mark ? "" : "Watching: ") + (game.tournament ? "Tournament: " : "");
  const again = state.retry?.game === game.id ? "Trying again: " : "";
  setText("game-start", kind + again + words.rules(game));
  leaveButton.title = mark ? "Leave game" : "Stop watching";
  leaveButton.setAttribute("aria-label", leaveButton.title);
  for (const side of MARKS) {
    setText(`name-${side}`, sideOf(game, side).name);
    find(`side-${side}`, HTMLElement).classList.toggle("to-move", side === toMove(game));
  }

  const isNew = !slot.holds(game.id);
  const board = slot.boardFor(game.id, game);
  const hinted = hint?.cell ?? null;
  const notes = hinted
    ? [{ cell: hinted, text: "★", spoken: "empty, the hint", kind: "better" }]
    : [];
  board.show(game, mark && { mark, open, pending: preview ?? unconfirmed }, notes);
  if (isNew) board.focus();
  if (hinted && hinted !== focusedHint) board.focus(hinted);
  focusedHint = hinted;

  setText("turn", open ? "Your turn" : unconfirmed ? "Sending your move…" : words.turn(game));
  find("turn", HTMLElement).hidden = Boolean(preview);
  confirmButton.hidden = !preview;
  if (preview) setText(confirmButton, `Play ${words.cell(preview)}`);

  const hasHelp = Boolean(mark) && isPractice(game);
  for (const id of ["help", "advice"]) find(id, HTMLElement).hidden = !hasHelp;
  setText("advice", hint?.message ?? "");
  hintButton.toggleAttribute("data-idle", !open);
  undoButton.toggleAttribute("data-idle", !open || game.moves.length < 2);
}

/**
 * Of the clock and the waits for those who are away, only the one that ends first is shown.
 * @param {Play} play
 */
function drawTimes({ game, clock, away }) {
  const running = [clock, away.X, away.O].filter((timer) => timer !== null);
  const [first] = running.sort((one, other) => one.endsAt - other.endsAt);
  for (const mark of MARKS) {
    const wait = away[mark];
    const countdown = wait === first ? `: ${words.seconds(secondsLeft(first))}` : "";
    const detail = find(`detail-${mark}`, HTMLElement);
    setText(detail, wait ? `is away${countdown}` : describeSide(game, mark));
    detail.classList.toggle("away", Boolean(wait));
  }

  const isClockShown = clock !== null && clock === first;
  if (clockFace.hidden === isClockShown) clockFace.hidden = !isClockShown;
  if (!isClockShown) return;
  const left = secondsLeft(clock);
  // A short clock would otherwise warn from the start.
  const isUrgent = left <= Math.min(WARNING_SECONDS, clock.ms / 2000);
  setText(clockFace, left > 60 ? words.minutes(left) : words.seconds(left));
  clockFace.classList.toggle("urgent", isUrgent);
  clockFace.classList.toggle("standing", isStanding(clock));
  if (isUrgent && warned !== clock && myMark(game) === toMove(game)) {
    warned = clock;
    announce(`${left} seconds left.`);
  }
}

/**
 * @param {Game} game
 * @param {Mark} mark
 */
function describeSide(game, mark) {
  const side = sideOf(game, mark);
  const detail = side.rung ? `Level ${side.rung}` : words.points(side.points);
  return mark === myMark(game) ? `You · ${detail}` : detail;
}
