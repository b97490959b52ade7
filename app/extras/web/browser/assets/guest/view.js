/** @file Draws the game on the first page, and takes its few choices. */

import { find, setText } from "../dom.js";
import { announce } from "../lobby/announcer.js";
import { BoardSlot } from "../lobby/board-slot.js";
import { levelOn, neighbours } from "../lobby/levels.js";
import { isSameCell, toMove } from "../lobby/position.js";
import { offerPresets } from "../lobby/presets.js";
import { isShowing } from "../lobby/screens.js";
import { onDraw } from "../lobby/state.js";
import * as words from "../lobby/words.js";
import { guestGame, move, newGame, status, updateGuest } from "./game.js";

/** @import {GuestGame} from "./game.js" */

const next = find("guest-next", HTMLButtonElement);
const easier = find("guest-easier", HTMLButtonElement);
const harder = find("guest-harder", HTMLButtonElement);
const forTwo = find("guest-for-two", HTMLButtonElement);

const markPreset = offerPresets(find("guest-presets", HTMLElement), (rules) => {
  newGame({ rules });
  requestAnimationFrame(() => find("guest", HTMLElement).scrollIntoView({ block: "start" }));
});

const slot = new BoardSlot(find("guest-board", HTMLElement), {
  numbered: true,
  pick(cell, sure) {
    if (sure || isSameCell(cell, guestGame().preview)) move(cell);
    else updateGuest({ preview: cell, problem: "" });
  },
});

next.addEventListener("click", () => {
  const game = guestGame();
  nextStep(game)?.act();
  slot.boardFor(words.rules(game.rules), game.rules).focus();
});
easier.addEventListener("click", () => changeLevel("easier"));
harder.addEventListener("click", () => changeLevel("harder"));
forTwo.addEventListener("click", () => newGame({ isForTwo: !guestGame().isForTwo }));

onDraw(() => {
  if (!isShowing("sign-in")) return slot.clear();
  const game = guestGame();
  const { rules, level, isForTwo, result, preview, unconfirmed, problem } = game;
  const turn = {
    mark: toMove(game),
    open: !result && !unconfirmed,
    pending: preview ?? unconfirmed,
  };
  const board = slot.boardFor(words.rules(rules), rules);
  board.show(game, turn);
  // Only a preview names a cell, and the cells of 3×3 are too large to need one.
  board.element.classList.toggle("numbered", rules.rows > 3);

  setText("guest-status", problem || (preview ? "" : status(game)));
  find("guest-status", HTMLElement).classList.toggle("refused", Boolean(problem));
  const step = nextStep(game);
  next.hidden = !step;
  next.classList.toggle("primary", Boolean(result || preview));
  setText(next, step?.label ?? "");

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
 * What the button above the board does now, if anything.
 * @param {GuestGame} game
 * @returns {{label: string, act: () => unknown} | null}
 */
function nextStep({ rules, level, isForTwo, moves, result, preview }) {
  if (preview) return { label: `Play ${words.cell(preview)}`, act: () => move(preview) };
  const { harder: nextLevel } = neighbours(rules, level);
  if (result?.winner === "X" && !isForTwo && nextLevel) {
    return { label: `Try level ${nextLevel}`, act: () => newGame({ level: nextLevel }) };
  }
  if (moves.length === 0) return null;
  return { label: result ? "Play again" : "New game", act: () => newGame() };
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
