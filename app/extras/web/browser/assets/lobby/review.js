/** @file Stepping through a finished game, while the server works out what was best. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import * as link from "./link.js";
import { markOfMove } from "./position.js";
import { request } from "./request.js";
import { noteRetry } from "./retry.js";
import { onHide, onShow } from "./screens.js";
import { myMark, state, update } from "./state.js";

/** @import {Game, Review} from "./protocol.js" */
/** @import {OpenReview} from "./state.js" */

/** @typedef {OpenReview & {at: number}} ShownReview `at` moves of the game are on the board. */

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const screen = find("review", HTMLElement);

/** @param {Game} game */
export function openReview(game) {
  const offset = state.place.screen === "games" ? state.place.offset : undefined;
  update({ place: { screen: "review", game: game.id, offset }, review: newReview(game) });
}

/** @returns {ShownReview | null} Null after a reload too, until the server has sent the game. */
export function shownReview() {
  const { place, review } = state;
  if (place.screen !== "review" || review?.game.id !== place.game) return null;
  return { ...review, at: Math.min(place.at ?? Infinity, review.game.moves.length) };
}

/**
 * The slip or the doubt that led to this position.
 * @param {Review | undefined} told
 */
export function mistake(told) {
  return told?.slip ?? told?.doubt;
}

/**
 * The numbers of the slips, the doubts and the summary's move. That may be neither, if a loss is
 * proved after it and no better move is known.
 * @param {Review | null | undefined} latest
 */
export function markedMoves(latest) {
  if (!latest) return [];
  const numbers = new Set([...latest.slips, ...latest.doubts, latest.summary?.at ?? 0]);
  return [...numbers].filter((number) => number > 0).sort((one, other) => one - other);
}

/**
 * The marked moves that the player made, and the rest.
 * @param {OpenReview} review
 */
export function markedMovesBySide({ game, latest }) {
  const marked = markedMoves(latest);
  const own = marked.filter((number) => markOfMove(number - 1) === myMark(game));
  return { own, others: marked.filter((number) => !own.includes(number)) };
}

/**
 * How many moves `Try again` keeps: those on the board, but for a marked one. From the end of the
 * game, it goes back to before the turning point. A best line has gone back already.
 * @param {ShownReview} review
 */
function startOfTry({ at, told, game, latest, lineAt }) {
  if (lineAt !== null) return at;
  if (markedMoves(latest).includes(at)) return at - 1;
  const isEnd = at === game.moves.length && !told.get(at)?.analysis;
  return isEnd ? Math.max(0, (latest?.summary?.at ?? 0) - 1) : at;
}

// This comes with each step too, and after a reconnect.
onShow("review", async () => {
  const { place } = state;
  if (place.screen !== "review") return;
  const wanted = { game: place.game, at: place.at };
  if (shownReview()?.latest) return link.send("review", wanted);
  const replies = await request("review", wanted);
  if (replies?.error && state.place === place) close();
});

onHide("review", () => {
  link.send("end_review", {});
  update({ review: null });
});

link.on("review", (latest) => {
  if (state.place.screen !== "review" || state.place.game !== latest.id) return;
  const review = shownReview() ?? (latest.game && newReview(latest.game));
  if (!review) return;
  const told = new Map(review.told).set(latest.at, latest);
  update({ review: { ...review, game: latest.game ?? review.game, told, latest } });
  // A review opens at the move that decided the game, unless the player has begun to step.
  const turningPoint = latest.done === latest.total ? latest.summary?.at : null;
  if (state.place.at === undefined && typeof turningPoint === "number") goTo(turningPoint);
});

// The server forgets a review with its link, and may refuse to open it again.
link.on("lost", () => updateReview({ latest: null }));

onPress(find("close-review", HTMLButtonElement), close);
for (const button of screen.querySelectorAll("button[data-step]")) {
  button.addEventListener("click", () => step(Number(button.getAttribute("data-step"))));
}
screen.addEventListener("keydown", (event) => {
  const by = KEY_STEPS[event.key];
  if (event.key === "Escape") close();
  if (!by || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(by);
});

find("review-slip", HTMLButtonElement).addEventListener("click", () => {
  const review = shownReview();
  if (!review) return;
  const { own, others } = markedMovesBySide(review);
  const marked = [...own, ...others];
  if (marked.length === 0) return;
  let seen = review.turningPointsSeen;
  if (marked[seen % marked.length] === review.at) seen++;
  goTo(marked[seen % marked.length]);
  updateReview({ turningPointsSeen: seen + 1 });
});

onPress(find("review-again", HTMLButtonElement), async () => {
  const review = shownReview();
  if (!review) return;
  const { game } = review;
  const at = startOfTry(review);
  // Whoever tries a marked move again takes the side that made it.
  const isMarked = markedMoves(review.latest).includes(at + 1);
  const mark = isMarked ? null : myMark(game);
  const level = game.x.rung ?? game.o.rung;
  // From the end of the game, the player may not have seen the turning point yet.
  const isUnseen = isMarked && !mistake(review.told.get(at + 1));
  if (isUnseen && !(await request("review", { game: game.id, at: at + 1 }))) return;
  const named = isMarked ? mistake(state.review?.told.get(at + 1))?.better : undefined;
  const replies = await request("play_computer", { level, mark, from: { game: game.id, at } });
  if (replies?.game) noteRetry(replies.game.game, myMark(game), named);
});

find("review-line", HTMLButtonElement).addEventListener("click", () => {
  const review = shownReview();
  if (!review) return;
  if (review.lineAt !== null) return updateReview({ lineAt: null });
  // After a mistake, the line that matters is the one that starts with the better move.
  goTo(startOfTry(review));
  updateReview({ lineAt: 1 });
});

/**
 * @param {Game} game
 * @returns {OpenReview}
 */
function newReview(game) {
  return { game, told: new Map(), latest: null, lineAt: null, turningPointsSeen: 0 };
}

/** @param {Partial<OpenReview>} changes */
function updateReview(changes) {
  if (state.review) update({ review: { ...state.review, ...changes } });
}

function close() {
  const offset = state.place.screen === "review" ? state.place.offset : undefined;
  update({ place: offset === undefined ? { screen: "lobby" } : { screen: "games", offset } });
}

/** @param {number} by */
function step(by) {
  const review = shownReview();
  if (!review) return;
  const { game, at, lineAt, told } = review;
  const within = (/** @type {number} */ from, /** @type {number} */ end) =>
    Math.min(Math.max(from + by, 0), end);
  if (lineAt === null) goTo(within(at, game.moves.length));
  else updateReview({ lineAt: within(lineAt, told.get(at)?.analysis?.line.length ?? 0) });
}

/** @param {number} at */
function goTo(at) {
  if (state.place.screen === "review") update({ place: { ...state.place, at } });
  updateReview({ lineAt: null });
}
