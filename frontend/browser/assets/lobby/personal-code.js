/** @file Getting a personal code, which signs its player in on any device. */

import { make } from "../dom.js";
import { openPopup } from "./popup.js";
import { request } from "./request.js";

/** @import {Choice} from "./popup.js" */

/** @typedef {{name: string, token: string, has_code?: boolean}} Owner */

/** @param {Owner} player */
export function offerCode(player) {
  const text = player.has_code
    ? "You have a code, which cannot be shown again. A new one ends the old one, and other " +
      "devices that used it must sign in again."
    : `A code signs you in as ${player.name} on any device, with your points.`;
  const choices = [{ ...newCodeChoice(player), primary: true }, { label: "Cancel" }];
  openPopup({ title: "Personal code", text, choices });
}

/**
 * A pop-up's button that gets a new code and shows it.
 * @param {Owner} player
 * @param {Choice[]} next What can be done once the code has been read.
 * @returns {Choice}
 */
export function newCodeChoice(player, next = [{ label: "Done", primary: true }]) {
  const action = async () => {
    const code = (await request("new_code", { token: player.token }))?.code?.code;
    if (!code) return;
    openPopup({
      title: `The code of ${player.name}`,
      text: "Write it down, and keep it secret. It is shown only now.",
      extra: make("p", { class: "personal-code", translate: "no" }, code),
      choices: next,
    });
  };
  return { label: player.has_code ? "Get a new code" : "Get a code", action, needs: "disk" };
}
