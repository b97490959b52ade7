/** @file Draws the review: the position, the verdicts on it, and the commentary. */

import { find, setText } from "../dom.js";
import { BoardSlot } from "./board-slot.js";
import { markOfMove } from "./position.js";
import { markedMoves, markedMovesBySide, mistake, shownReview } from "./review.js";
import { onDraw, withSidesAsNow } from "./state.js";
import * as words from "./words.js";

/** @import {Note} from "./board.js" */
/** @import {Analysis, Review} from "./protocol.js" */
/** @import {ShownReview} from "./review.js" */

const BEST_LINE = "This is how the review would go on, for both sides. Step with ‹ and ›.";

/** How many of the marked moves are listed for each side. */
const MAX_LISTED = 4;

const slot = new BoardSlot(find("review-board", HTMLElement), { numbered: true });

onDraw(() => {
  const review = shownReview();
  if (review) return draw(review);
  slot.clear();
  for (const part of document.querySelectorAll("#review :is(h1, p)")) setText(part, "");
});

/** @param {ShownReview} review */
function draw(review) {
  const { at, lineAt, latest } = review;
  const game = withSidesAsNow(review.game);
  const board = slot.boardFor(game.id, game);
  setText("review-start", `${game.x.name} (X) and ${game.o.name} (O)`);
  const told = review.told.get(at);
  const line = told?.analysis?.line ?? [];
  const moves = [...game.moves.slice(0, at), ...line.slice(0, lineAt ?? 0)];
  const isEnd = at === game.moves.length && lineAt === null;
  board.show(
    { ...game, moves, result: isEnd ? game.result : null },
    null,
    lineAt === null && told ? notes(told) : [],
  );

  const last = moves.at(-1);
  const number =
    lineAt === null
      ? `Move ${at} of ${game.moves.length}`
      : `Best line, ${lineAt} of ${line.length}`;
  const played = last && `${number}: ${markOfMove(moves.length - 1)} at ${words.cell(last)}`;
  setText("review-move", played ?? "The empty board");
  const commentary = `${comment({ ...review, game })} ${told ? choices(told) : ""}`.trim();
  setText("review-comment", lineAt === null ? commentary : BEST_LINE);
  setText("review-progress", lineAt === null ? progress(review) : "");
  find("review-slip", HTMLButtonElement).setAttribute(
    "aria-disabled",
    String(markedMoves(latest).every((marked) => marked === at)),
  );
  // From the end of the game, it goes back to a turning point that is not known yet.
  find("review-again", HTMLElement).toggleAttribute("data-idle", isEnd && !latest?.summary);
  const lineButton = find("review-line", HTMLButtonElement);
  lineButton.setAttribute(
    "aria-disabled",
    String(lineAt === null && !told?.analysis && !mistake(told)),
  );
  lineButton.setAttribute("aria-pressed", String(lineAt !== null));
}

/**
 * The summary stands at the move that it is about, or else at the end.
 * @param {ShownReview} review
 */
function comment({ game, at, told, latest }) {
  if (game.moves.length === 0) return "No move was played, so there is nothing to review.";
  const summary = latest?.summary;
  if (summary && at === (summary.at ?? game.moves.length)) return summary.message;
  const here = told.get(at);
  const isEnd = at === game.moves.length;
  const waiting = isEnd ? `${words.outcome(game)}.` : "The review is looking at this move…";
  return mistake(here)?.message ?? here?.analysis?.message ?? waiting;
}

/**
 * A mistake shows the move that was better, and any other position the verdicts on its own moves.
 * @param {Review} told
 * @returns {Note[]}
 */
function notes(told) {
  const cell = mistake(told)?.better;
  if (cell) return [{ cell, text: "★", spoken: "the review’s choice", kind: "better" }];
  return told.analysis ? verdicts(told.analysis) : [];
}

/** @param {Analysis} analysis */
function verdicts({ cells, complete }) {
  return cells.map(({ cell, value, label }, index) =>
    complete
      ? { cell, text: label, spoken: label, kind: value }
      : {
          cell,
          text: String(index + 1),
          spoken: `choice ${index + 1}, ${label}`,
          kind: `place ${value}`,
        },
  );
}

/**
 * The verdicts that a large board has no room for. A label that ends in `?` is an estimate.
 * @param {Review} told
 */
function choices(told) {
  const { analysis } = told;
  if (mistake(told) || !analysis || analysis.complete) return "";
  const labels = analysis.cells.map(({ label }) => label);
  // The best come first, so choices with one label are neighbours.
  const groups = [...new Set(labels)].map((label) => {
    const [first, last] = [labels.indexOf(label) + 1, labels.lastIndexOf(label) + 1];
    const isOne = first === last;
    const which = isOne ? `choice ${first}` : `choices ${first}–${last}`;
    if (!label.endsWith("?")) return `${which} ${provedResult(label, isOne)}`;
    return `${which} ${isOne ? "looks" : "look"} ${label.slice(0, -1)}`;
  });
  return `For ${markOfMove(told.at)}, ${words.list(groups)}.`;
}

/**
 * `wins in 2 moves` for the label `win in 2`.
 * @param {string} label
 * @param {boolean} isOne Whether it is said of one choice, or of several.
 */
function provedResult(label, isOne) {
  const [value, moves] = label.split(" in ");
  const verb = (value === "loss" ? "lose" : value) + (isOne ? "s" : "");
  if (!moves) return verb;
  return moves === "1" ? `${verb} at once` : `${verb} in ${moves} moves`;
}

/** @param {ShownReview} review */
function progress(review) {
  const { latest, at } = review;
  if (!latest) return "Opening the review…";
  const { done, total, ahead } = latest;
  const share = `${Math.floor((100 * done) / total)}% done`;
  if (ahead > 0) return `Waiting for ${words.count(ahead, "other review")}: ${share}.`;
  if (done < total) return `Going through the game: ${share}.`;
  if (markedMoves(latest).every((number) => number === at)) return "";
  const { own, others } = markedMovesBySide(review);
  if (own.length === 0) return `Look at ${listMoves(others)}.`;
  return `Look at your ${listMoves(own)}${others.length > 0 ? `, then at ${listMoves(others)}` : ""}.`;
}

/** @param {number[]} numbers */
function listMoves(numbers) {
  const listed = numbers.slice(0, MAX_LISTED).map(String);
  if (numbers.length > MAX_LISTED) listed.push("later");
  return `${numbers.length === 1 ? "move" : "moves"} ${words.list(listed)}`;
}
