/**
 * @file Asking for slips. The server keeps no code, so if its answer is lost, or the page is
 * reloaded before the slips are done with, the host is offered new ones.
 */

import { openPopup } from "../lobby/popup.js";
import { read, wasClosed, write } from "../tab.js";
import { NO_REPLY, onState, refresh, send, tell } from "./api.js";
import { showSlips } from "./slips.js";

/** @import {CodeSlip, Order} from "../lobby/protocol.js" */

/** @typedef {Extract<Order, {type: "add_players" | "new_codes"}>} SlipOrder */
/** @typedef {{order: SlipOrder, className: string | null}} Unfinished */

const KEY = "tictactoe.slips";

let beforeReload = /** @type {Unfinished | null} */ (read("sessionStorage", KEY));
if (wasClosed()) beforeReload = null;
keep(beforeReload);

/** @type {string | null} */
let className = null;

onState((state) => {
  if (!state) return;
  className = state.class;
  if (beforeReload?.className === className) {
    offerAgain(beforeReload.order, "This page was reloaded, so its slips are gone.");
  }
  beforeReload = null;
});

/**
 * @param {SlipOrder} order
 * @returns {Promise<boolean>} Whether the slips have come.
 */
export async function orderSlips(order) {
  keep({ order, className });
  const slips = await fetchSlips(order);
  if (slips === NO_REPLY) {
    offerAgain(order, "The server’s answer was lost, and with it any slips that it made.");
  } else if (typeof slips === "string") {
    keep(null);
    tell("That did not work", slips);
  } else {
    await showSlips(slips, () => keep(null));
  }
  await refresh();
  return typeof slips !== "string";
}

/**
 * @param {SlipOrder} order
 * @param {string} cause
 */
function offerAgain(order, cause) {
  const again = async () => void (await orderSlips(await asReplacement(order)));
  const effect = "Making them ends those pupils’ codes, signs them out and stops their games.";
  openPopup({
    title: "New slips are needed",
    text: `${cause} Unless you have printed them, those pupils cannot sign in. ${effect}`,
    choices: [
      { label: "Make new slips", action: again, primary: true },
      { label: "Not now", action: () => keep(null) },
    ],
  });
}

/**
 * Adding a pupil twice does no harm, and tells their id.
 * @param {SlipOrder} order
 * @returns {Promise<SlipOrder>}
 */
async function asReplacement(order) {
  const added = order.type === "add_players" ? await fetchSlips(order) : "";
  if (typeof added === "string") return order;
  return { type: "new_codes", players: added.map(({ id }) => id) };
}

/**
 * @param {SlipOrder} order
 * @returns {Promise<CodeSlip[] | string>} The slips, or why there are none.
 */
async function fetchSlips(order) {
  const reply = await send(order);
  if (typeof reply === "string") return reply;
  return (await reply.json().catch(() => null))?.players ?? NO_REPLY;
}

/** @param {Unfinished | null} unfinished */
function keep(unfinished) {
  write("sessionStorage", KEY, unfinished);
}
