/** @file What is said about the position on the projector, and which cell is starred. */

import { markOfMove } from "../lobby/position.js";
import * as words from "../lobby/words.js";

/** @import {Cell, Game, HostState, Question} from "../lobby/protocol.js" */

/** @typedef {Pick<HostState, "shown_at" | "shown_review" | "shown_question">} Showing */
/** @typedef {{message: string, better?: Cell}} Remark */

/**
 * Up to a question, the review is kept back, since it might give the answer away. An earlier move
 * that decided the game is still explained.
 * @param {Game} game
 * @param {Showing} showing
 * @returns {Remark | null}
 */
export function remarkOn(game, { shown_at, shown_review: review, shown_question: question }) {
  const at = shown_at ?? game.moves.length;
  const summary = review?.summary;
  const isSummedUp = summary && at === (summary.at ?? game.moves.length);
  if (question && at <= question.at + 1 && !(isSummedUp && at < question.at))
    return aboutQuestion(game, at, question);
  const mistake = review?.slip ?? review?.doubt ?? null;
  return isSummedUp ? { message: summary.message, better: mistake?.better } : mistake;
}

/**
 * @param {Game} game
 * @param {number} at
 * @param {Question} question
 * @returns {Remark | null}
 */
function aboutQuestion(game, at, question) {
  if (at < question.at) return null;
  const [mover, other] = [markOfMove(question.at), markOfMove(question.at + 1)];
  if (at === question.at) return { message: `What would you play as ${mover}?` };
  const cell = words.cell(question.answer);
  const message =
    question.need === "win"
      ? `${mover} could win at once, at ${cell}.`
      : `${mover} had to block at ${cell}, where ${other} could make a line.`;
  const hasWon = game.result?.line.length && at === game.moves.length;
  return hasWon ? null : { message, better: question.answer };
}
