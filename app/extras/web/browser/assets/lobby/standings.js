/** @file A tournament's standings and its time, as the lobby, the host and the projector show them. */

import { make } from "../dom.js";
import * as words from "./words.js";

/** @import {Score, Tournament} from "./protocol.js" */

const MEDALS = ["gold", "silver", "bronze"];

/** A podium shows a larger tie as one row. */
const MAX_NAMED = 3;

/**
 * One line for each player: rank, name and points. Until someone is ahead, nobody has a rank.
 * @param {(Score & {paused?: boolean})[]} scores
 * @param {boolean} isFinal Whether the first three get medals, for which they need a point.
 */
export function standingRows(scores, isFinal) {
  const isRanked = scores.some(({ rank, points }) => rank > 1 || points > 0);
  return scores.map(({ rank, name, points, paused }) =>
    make(
      "li",
      { class: (isFinal ? points > 0 && MEDALS[rank - 1] : paused && "paused") || "" },
      make("span", { class: "rank" }, isRanked ? String(rank) : ""),
      " ",
      make("bdi", { class: "name" }, name),
      " ",
      make("span", { class: "score" }, String(points)),
    ),
  );
}

/**
 * The lines of those who have won a medal.
 * @param {Pick<Tournament, "standings" | "entrants">} tournament
 */
export function podiumRows({ standings, entrants }) {
  const rows = MEDALS.flatMap((_, index) => {
    const tied = standings.filter(({ rank, points }) => rank === index + 1 && points > 0);
    if (tied.length <= MAX_NAMED) return tied;
    const mayGoOn = tied.at(-1) === standings.at(-1) && entrants > standings.length;
    return [{ ...tied[0], name: `${tied.length}${mayGoOn ? " or more" : ""} players tied` }];
  });
  return standingRows(rows, true);
}

/** @param {Tournament} tournament */
export function terms(tournament) {
  const help = tournament.no_help ? ", no help" : "";
  return `${words.rules(tournament)}, ${words.clock(tournament.move_seconds)}${help}`;
}

/**
 * The time left, or what has come of the tournament.
 * @param {Tournament} tournament
 * @param {number} msLeft
 */
export function timeLeft({ phase }, msLeft) {
  if (phase === "running") return `${words.minutes(Math.max(0, Math.ceil(msLeft / 1000)))} left`;
  return phase === "finishing" ? "Last games" : "Final standings";
}
