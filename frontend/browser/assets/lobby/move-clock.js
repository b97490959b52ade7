/** @file The clock of the side to move, in the game's window. */

import { find, setText } from "../dom.js";
import { announce } from "./announcer.js";

const WARNING_SECONDS = 10;
const TICK_MS = 200;

const face = find("clock", HTMLElement);

/** @type {number | undefined} */
let ticker;

/**
 * @param {number | undefined} ms What is left, or nothing while no clock runs.
 * @param {boolean} isMine
 */
export function setClock(ms, isMine) {
  clearInterval(ticker);
  face.hidden = ms === undefined;
  if (ms === undefined) return;
  const deadline = performance.now() + ms;
  // A short clock would otherwise warn from the start.
  const warnAt = Math.min(WARNING_SECONDS, ms / 2000);
  face.classList.remove("urgent");
  const tick = () => {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    setText(face, `${left}\u00a0s`);
    if (left > warnAt || face.classList.contains("urgent")) return;
    face.classList.add("urgent");
    if (isMine) announce(`${left} seconds left.`);
  };
  tick();
  ticker = setInterval(tick, TICK_MS);
}
