/** @file Times that count down on the page. They only inform: the server ends each wait. */

import { onDraw, state } from "./state.js";

/** @typedef {{ms: number, endsAt: number}} Timer One that stands ends at `Infinity`. */

const TICK_MS = 200;

/**
 * @param {number} ms
 * @returns {Timer}
 */
export function startTimer(ms) {
  return { ms, endsAt: performance.now() + ms };
}

/**
 * @param {number} ms
 * @returns {Timer}
 */
export function standingTimer(ms) {
  return { ms, endsAt: Infinity };
}

/** @param {Timer} timer */
export function isStanding({ endsAt }) {
  return endsAt === Infinity || stoodAt() !== null;
}

/** @param {Timer} timer */
export function msLeft({ ms, endsAt }) {
  return Math.min(ms, Math.max(0, endsAt - (stoodAt() ?? performance.now())));
}

/**
 * Every timer stands during the host's pause. So it does while the link is down, since the page
 * cannot know what the server's does.
 */
function stoodAt() {
  return state.hostPausedAt ?? state.lostAt;
}

/** @param {Timer} timer */
export function secondsLeft(timer) {
  return Math.ceil(msLeft(timer) / 1000);
}

/** @param {() => void} draw Called after each change of the state, and as time passes. */
export function onTick(draw) {
  onDraw(draw);
  setInterval(draw, TICK_MS);
}
