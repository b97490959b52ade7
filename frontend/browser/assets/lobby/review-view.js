/** @file Draws the review: the position, the verdicts on it, and the commentary. */

import { find, setText } from "../dom.js";
import { BoardSlot } from "./board-slot.js";
import { markOfMove } from "./position.js";
import { shownReview } from "./review.js";
import { onDraw, withSidesAsNow } from "./state.js";
import * as words from "./words.js";

/** @import {Note} from "./board.js" */
/** @import {Analysis, Review} from "./protocol.js" */
/** @import {ShownReview} from "./review.js" */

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
  setText("review-start", `${words.side(game.x)} (X) and ${words.side(game.o)} (O)`);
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
  const played = last ? `: ${markOfMove(moves.length - 1)} at ${words.cell(last)}` : "";
  setText(
    "review-move",
    lineAt === null
      ? `Move ${at} of ${game.moves.length}${played}`
      : `Best line, ${lineAt} of ${line.length}${played}`,
  );
  const waiting =
    isEnd && (!latest || latest.total <= at)
      ? `${words.outcome(game)}.`
      : "Analysing this position…";
  setText("review-comment", told?.slip?.message ?? told?.analysis?.message ?? waiting);
  setText("review-choices", lineAt === null && told ? choices(told) : "");
  setText("review-progress", progress(latest));
  find("review-slip", HTMLButtonElement).setAttribute(
    "aria-disabled",
    String(!latest?.slips.length),
  );
  const lineButton = find("review-line", HTMLButtonElement);
  lineButton.setAttribute(
    "aria-disabled",
    String(lineAt === null && !told?.analysis && !told?.slip),
  );
  lineButton.setAttribute("aria-pressed", String(lineAt !== null));
}

/**
 * A slip shows the move that was better, and any other position the verdicts on its own moves.
 * @param {Review} told
 * @returns {Note[]}
 */
function notes({ slip, analysis }) {
  if (slip) return [{ cell: slip.better, text: "★", spoken: "the better move", kind: "better" }];
  return analysis ? verdicts(analysis) : [];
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
 * The verdicts that a large board has no room for.
 * @param {Review} told
 */
function choices({ slip, analysis }) {
  if (slip || !analysis || analysis.complete) return "";
  const listed = analysis.cells.map(({ label }, index) => `${index + 1}:\u00a0${label}`).join(", ");
  const isEstimated = analysis.cells.some(({ value }) => value === "unknown");
  return `${listed}${isEstimated ? " (estimates run from -99 to +99)" : ""}`;
}

/** @param {Review | null} latest */
function progress(latest) {
  if (!latest) return "Analysing…";
  const { done, total, slips } = latest;
  const found =
    slips.length > 0 &&
    `The result changed at move ${words.list(slips.slice(0, 6).map(String))}${slips.length > 6 ? ", and later" : ""}.`;
  if (done < total) return `Analysing: ${done} of ${total} positions. ${found || ""}`;
  return found || "No move is known to have changed the result.";
}
