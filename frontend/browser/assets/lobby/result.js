/** @file The pop-up at the end of a game: who won and who lost, over the final position. */

import { myMark } from "./account.js";
import { announce } from "./attention.js";
import { Board } from "./board.js";
import { openPopup } from "./popup.js";
import { sideOf } from "./position.js";
import * as words from "./words.js";

/** @import {Game} from "./protocol.js" */

/**
 * @param {Game} game A game that has ended.
 * @param {() => void} rematch
 */
export function showResult(game, rematch) {
  const { title, text } = describe(game);
  const board = new Board(game);
  board.show(game, null);
  const back = { label: "Back to lobby", primary: true };
  const mayRematch = myMark(game) !== null && !game.result?.left;
  const choices = mayRematch ? [back, { label: "Rematch", action: rematch }] : [back];
  announce(`${title}. ${text}`);
  openPopup({ title, text, extra: board.element, choices });
}

/** @param {Game} game */
function describe(game) {
  const { result, x, o } = game;
  const me = myMark(game);
  if (result?.left) {
    const who = result.left === me ? "You" : words.side(sideOf(game, result.left));
    const why = result.left === me ? "You were away for too long. " : "";
    return { title: `${who} left the game`, text: `${why}Nobody gets a point.` };
  }
  if (result?.status === "draw") {
    return { title: "It is a draw", text: `${words.side(x)} and ${words.side(o)} drew.` };
  }
  const [mark, winner, loser] = result?.status === "x_won" ? ["X", x, o] : ["O", o, x];
  const prize = x.level || o.level ? "Games against the computer earn no points." : "";
  const text = `${words.side(winner)} won and ${words.side(loser)} lost.`;
  const mine = mark === me ? "You won" : "You lost";
  return {
    title: me ? mine : `${winner.name} won`,
    text: `${text} ${prize || `${winner.name} gets 1 point.`}`,
  };
}
