/** @file Stepping through a finished game, while the server works out what was best. */

import { find, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { onSignOut } from "./account.js";
import { Board } from "./board.js";
import * as link from "./link.js";
import { markOfMove } from "./position.js";
import { request } from "./request.js";
import { isShowing, onShow, show } from "./screens.js";
import * as words from "./words.js";

/** @import {Note} from "./board.js" */
/** @import {Analysis, Game, Review} from "./protocol.js" */

/**
 * @typedef {object} OpenReview
 * @property {Game} game
 * @property {Board} board
 * @property {"games" | "lobby"} from The screen to go back to.
 * @property {number} at How many of the game's moves are on the board.
 * @property {number | null} lineAt How many of the expected line's are, while that is followed.
 * @property {Map<number, Review>} told The last that the server said of each position.
 * @property {Review | null} latest
 */

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const screen = find("review", HTMLElement);
const slipButton = find("review-slip", HTMLButtonElement);
const lineButton = find("review-line", HTMLButtonElement);

/** @type {OpenReview | null} */
let current = null;

/** @param {Game} game */
export function openReview(game) {
  const board = new Board(game);
  const from = isShowing("games") ? "games" : "lobby";
  current = {
    game,
    board,
    from,
    at: game.moves.length,
    lineAt: null,
    told: new Map(),
    latest: null,
  };
  find("review-start", HTMLElement).textContent =
    `${words.side(game.x)} (X) and ${words.side(game.o)} (O)`;
  find("review-board", HTMLElement).replaceChildren(board.element);
  show("review");
}

// This also comes after a reconnect.
onShow("review", async () => {
  const opened = current;
  if (!opened) return;
  draw(opened);
  const replies = await request("review", { game: opened.game.id, at: opened.at });
  if (replies?.error && current === opened) close();
});

link.on("review", (review) => {
  if (current?.game.id !== review.id) return;
  current.told.set(review.at, (current.latest = review));
  draw(current);
});

onShow("game", forget);
onSignOut(forget);
onPress(find("close-review", HTMLButtonElement), close);
for (const button of screen.querySelectorAll("button[data-step]")) {
  button.addEventListener("click", () => step(Number(button.getAttribute("data-step"))));
}
screen.addEventListener("keydown", (event) => {
  const by = KEY_STEPS[event.key];
  if (event.key === "Escape") close();
  if (!by || event.altKey) return;
  event.preventDefault();
  step(by);
});

slipButton.addEventListener("click", () => {
  const slips = current?.latest?.slips ?? [];
  if (current && slips.length > 0)
    goTo(current, slips.find((number) => number > Number(current?.at)) ?? slips[0]);
});

lineButton.addEventListener("click", () => {
  if (!current) return;
  // After a slip, the line that matters is the one that starts with the better move.
  if (current.lineAt === null && current.told.get(current.at)?.slip) goTo(current, current.at - 1);
  current.lineAt = current.lineAt === null ? 1 : null;
  draw(current);
});

function close() {
  link.send("end_review", {});
  const from = current?.from ?? "lobby";
  forget();
  show(from);
}

function forget() {
  current = null;
  for (const part of screen.querySelectorAll("#review-board, h1, p")) part.replaceChildren();
}

/** @param {number} by */
function step(by) {
  if (!current) return;
  const within = (/** @type {number} */ at, /** @type {number} */ end) =>
    Math.min(Math.max(at + by, 0), end);
  if (current.lineAt === null) return goTo(current, within(current.at, current.game.moves.length));
  current.lineAt = within(current.lineAt, current.told.get(current.at)?.analysis?.line.length ?? 0);
  draw(current);
}

/**
 * @param {OpenReview} review
 * @param {number} at
 */
function goTo(review, at) {
  [review.at, review.lineAt] = [at, null];
  link.send("review", { game: review.game.id, at });
  draw(review);
}

/** @param {OpenReview} review */
function draw(review) {
  const { game, board, at, lineAt, latest } = review;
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
  slipButton.setAttribute("aria-disabled", String(!latest?.slips.length));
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
