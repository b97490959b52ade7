/** @file The files that the host takes away. */

import { make } from "../dom.js";
import { ask, onState } from "./api.js";

/** @import {Format, HostMessage} from "../lobby/protocol.js" */

/** @type {string | null | undefined} */
let className;

onState((state) => (className = state?.class));

/**
 * The marks, dated by the host's own clock.
 * @param {Format} format
 * @returns {HostMessage}
 */
export function marksRequest(format) {
  return { type: "export", sheet: "marks", format, utc_offset_minutes: utcOffsetMinutes() };
}

export function utcOffsetMinutes() {
  return -new Date().getTimezoneOffset();
}

/** @param {"xlsx" | "csv"} format */
export function downloadMarks(format) {
  return download(marksRequest(format), "marks", format);
}

/** @param {number | undefined} tournament Without one, the season. */
export function downloadScores(tournament) {
  const name = tournament ? `tournament-${tournament}` : "season";
  return download({ type: "export", tournament }, name, "csv");
}

/**
 * @param {HostMessage} request
 * @param {string} name
 * @param {string} extension
 */
async function download(request, name, extension) {
  const file = await (await ask(request))?.blob();
  if (!file) return;
  // Sweden writes dates with the year first, and this is the host's own day.
  const parts = [className, name, new Date().toLocaleDateString("sv")].filter(Boolean);
  const fileName = `${parts.join("-")}.${extension}`;
  make("a", { href: URL.createObjectURL(file), download: fileName }).click();
}
