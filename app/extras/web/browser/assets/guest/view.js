/** @file Draws the game on the first page, and takes its few choices. */

import { find, setText } from "../dom.js";
import { announce } from "../lobby/announcer.js";
import { BoardSlot } from "../lobby/board-slot.js";
import { levelOn, neighbours } from "../lobby/levels.js";
import { isSameCell, toMove } from "../lobby/position.js";
import { openPopup } from "../lobby/popup.js";
import { offerPresets } from "../lobby/presets.js";
import { isShowing } from "../lobby/screens.js";
import { onDraw } from "../lobby/state.js";
import * as words from "../lobby/words.js";
import { guestGame, move, newGame, shownMoves, status, updateGuest } from "./game.js";

/** @import {GuestGame} from "./game.js" */

const confirm = find("guest-confirm", HTMLButtonElement);
const next = find("guest-next", HTMLButtonElement);
const easier = find("guest-easier", HTMLButtonElement);
const harder = find("guest-harder", HTMLButtonElement);
const forTwo = find("guest-for-two", HTMLButtonElement);

const markPreset = offerPresets(find("guest-presets", HTMLElement), (rules) =>
  startOver({ rules }),
);

const slot = new BoardSlot(find("guest-board", HTMLElement), {
  numbered: true,
  pick(cell, sure) {
    if (sure || isSameCell(cell, guestGame().preview)) move(cell);
    else updateGuest({ preview: cell, problem: "" });
  },
});

confirm.addEventListener("click", () => {
  const { preview } = guestGame();
  if (preview) move(preview);
  focusBoard();
});
next.addEventListener("click", () => startOver(nextGame(guestGame()).changes));
easier.addEventListener("click", () => changeLevel("easier"));
harder.addEventListener("click", () => changeLevel("harder"));
forTwo.addEventListener("click", () => startOver({ isForTwo: !guestGame().isForTwo }));

onDraw(() => {
  if (!isShowing("sign-in")) return slot.clear();
  const game = guestGame();
  const { rules, level, isForTwo, result, preview, unconfirmed, problem } = game;
  const shown = { moves: shownMoves(game), result };
  const turn = {
    mark: toMove(shown),
    open: !result && (isForTwo || !unconfirmed),
    pending: preview ?? (isForTwo ? null : unconfirmed),
  };
  const board = slot.boardFor(words.rules(rules), rules);
  board.show(shown, turn);
  // Only a preview names a cell, and the cells of 3×3 are too large to need one.
  board.element.classList.toggle("numbered", rules.rows > 3);

  setText("guest-status", problem || (preview ? "" : status(game)));
  find("guest-status", HTMLElement).classList.toggle("refused", Boolean(problem));
  confirm.hidden = !preview;
  if (preview) setText(confirm, `Play ${words.cell(preview)}`);
  next.hidden = Boolean(problem);
  next.classList.toggle("primary", Boolean(result));
  next.setAttribute("aria-disabled", String(shown.moves.length === 0));
  setText(next, nextGame(game).label);

  const others = neighbours(rules, level);
  setText("guest-level", `Level ${levelOn(rules, level)}`);
  find("guest-level", HTMLElement).classList.toggle("faint", isForTwo);
  easier.setAttribute("aria-disabled", String(isForTwo || !others.easier));
  harder.setAttribute("aria-disabled", String(isForTwo || !others.harder));
  forTwo.setAttribute("aria-pressed", String(isForTwo));
  setText("guest-goal", `${rules.win} in a row wins`);
  markPreset(rules);
});

/**
 * What the button above the board offers.
 * @param {GuestGame} game
 * @returns {{label: string, changes: Partial<GuestGame>}}
 */
function nextGame({ rules, level, isForTwo, result }) {
  const { harder: nextLevel } = neighbours(rules, level);
  if (result?.winner === "X" && !isForTwo && nextLevel) {
    return { label: `Try level ${nextLevel}`, changes: { level: nextLevel } };
  }
  return { label: result ? "Play again" : "New game", changes: {} };
}

/**
 * Every press that could end a game in progress comes through here, and asks first.
 * @param {Partial<GuestGame>} changes
 */
function startOver(changes) {
  const start = () => {
    newGame(changes);
    requestAnimationFrame(() => {
      if (changes.rules) find("guest", HTMLElement).scrollIntoView({ block: "start" });
      focusBoard();
    });
  };
  const { moves, unconfirmed, result } = guestGame();
  if (result || (moves.length === 0 && !unconfirmed)) return start();
  openPopup({
    title: "Start a new game?",
    text: "This one is not finished, and would be lost.",
    choices: [
      { label: "Keep playing", primary: true },
      { label: "Start a new game", action: start },
    ],
  });
}

function focusBoard() {
  const { rules } = guestGame();
  slot.boardFor(words.rules(rules), rules).focus();
}

/**
 * A game in progress goes on at the new level.
 * @param {"easier" | "harder"} way
 */
function changeLevel(way) {
  const game = guestGame();
  const level = neighbours(game.rules, game.level)[way];
  if (!level) return;
  announce(`Level ${level}.`);
  if (game.result) newGame({ level });
  else updateGuest({ level });
}
