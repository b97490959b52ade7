/** @file A request that a press makes. If it fails, the player is told why. */

import * as link from "./link.js";
import { notify } from "./notices.js";
import { thisTab } from "./storage.js";

/** @import {Requests} from "./protocol.js" */

/** The key of the notice that a request was not answered. */
export const NO_ANSWER = "no answer";

/** Errors whose cause the screen already shows. */
const SHOWN_ELSEWHERE = [
  "held",
  "no_challenge",
  "no_help",
  "not_saved",
  "replaced",
  "unknown_token",
];

/**
 * @template {keyof Requests} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @param {string} ifLost What to say if no answer comes.
 * @returns {Promise<link.Replies | null>} Null if the link was lost first.
 */
export async function request(type, fields, ifLost = "that may not have been done") {
  const asker = thisTab().token;
  link.send(type, fields);
  const replies = await link.replies();
  // What became of one player's request is not for the next player to see.
  if (thisTab().token !== asker) return null;
  if (!replies) notify("No answer", `The connection was lost, so ${ifLost}.`, { key: NO_ANSWER });
  if (replies?.error && !SHOWN_ELSEWHERE.includes(replies.error.code)) {
    notify("That did not work", replies.error.message);
  }
  return replies;
}
