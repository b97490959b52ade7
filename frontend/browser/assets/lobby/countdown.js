/** @file Seconds that count down by themselves. They only inform: the server ends the wait. */

import { make } from "../dom.js";

const TICK_MS = 250;

/**
 * An element that counts down to 0.
 * @param {number} seconds
 * @param {(left: number) => string} write
 */
export function countdown(seconds, write = (left) => `${left}\u00a0s`) {
  const deadline = performance.now() + seconds * 1000;
  const element = make("span", { role: "timer", class: "countdown" });
  const tick = () => {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    const text = write(left);
    if (element.textContent !== text) element.textContent = text;
    if (left > 0) setTimeout(tick, TICK_MS);
  };
  tick();
  return element;
}
