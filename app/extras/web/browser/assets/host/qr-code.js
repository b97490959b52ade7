/** @file QR codes that lead another device to this server. */

import { fetchWithin } from "../http.js";
import { send } from "./api.js";

/** @import {QrPicture} from "../lobby/protocol.js" */

const TIMEOUT_MS = 5000;

/** The most that the server draws at once. */
const BATCH = 500;

/** The blank squares that a scanner needs around a code. */
const QUIET_ZONE = 4;

/** @returns {Promise<string[]>} The addresses that other devices can reach, the likeliest first. */
export async function sharedAddresses() {
  const reply = await fetchWithin(TIMEOUT_MS, "screen/addresses");
  return (await reply?.json().catch(() => null))?.addresses ?? [];
}

/**
 * A picture for each link, as far as the server answers.
 * @param {string[]} links
 */
export async function drawQrCodes(links) {
  /** @type {(QrPicture | null)[]} */
  const pictures = [];
  for (let at = 0; at < links.length; at += BATCH) {
    const reply = await send({ type: "qr_codes", texts: links.slice(at, at + BATCH) });
    const answer = typeof reply === "string" ? null : await reply.json().catch(() => null);
    if (!answer) break;
    pictures.push(...answer.pictures);
  }
  return pictures.map((picture) => picture && makeSvg(picture));
}

/** @param {QrPicture} picture */
function makeSvg({ size, path }) {
  const [svg, squares] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  const side = size + 2 * QUIET_ZONE;
  svg.setAttribute("class", "qr-code");
  svg.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", "A QR code");
  squares.setAttribute("d", path);
  svg.append(squares);
  return svg;
}
