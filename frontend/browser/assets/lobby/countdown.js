/** @file Seconds that count down by themselves. They only inform: the server ends the wait. */

import { make, setText } from "../dom.js";

const TICK_MS = 250;

/**
 * An element that counts down to 0.
 * @param {number} seconds
 */
export function countdown(seconds) {
  const deadline = performance.now() + seconds * 1000;
  const element = make("span", { role: "timer", class: "countdown" });
  const tick = () => {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    setText(element, `${left}\u00a0s`);
    if (left > 0) setTimeout(tick, TICK_MS);
  };
  tick();
  return element;
}
