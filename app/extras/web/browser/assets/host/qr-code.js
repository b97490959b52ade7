/** @file QR codes that lead another device to this server. */

import { fetchWithin } from "../http.js";
import { send } from "./api.js";

/** @import {QrPicture} from "../lobby/protocol.js" */

const TIMEOUT_MS = 5000;

/** The blank squares that a scanner needs around a code. */
const QUIET_ZONE = 4;

/** @returns {Promise<string[]>} The addresses that other devices can reach, the likeliest first. */
export async function sharedAddresses() {
  const reply = await fetchWithin(TIMEOUT_MS, "screen/addresses");
  return (await reply?.json().catch(() => null))?.addresses ?? [];
}

/**
 * An address as a pupil would type it.
 * @param {string} url
 */
export function typedAddress(url) {
  return url.replace(/^http:\/\/|\/+$/g, "");
}

/**
 * Null if the server does not answer.
 * @param {string} link
 */
export async function drawQrCode(link) {
  const reply = await send({ type: "qr_codes", texts: [link] });
  const answer = typeof reply === "string" ? null : await reply.json().catch(() => null);
  return answer?.pictures[0] ? makeSvg(answer.pictures[0]) : null;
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
