/** @file Asking the host for a player's new name. */

import { make, setText } from "../dom.js";
import { openPopup } from "../lobby/popup.js";
import { refresh, send } from "./api.js";

/** @import {Member} from "../lobby/protocol.js" */

/**
 * A name that is refused stays in the field, with the reason under it.
 * @param {Member} player
 * @param {() => unknown} [whenRenamed]
 */
export function askForName(player, whenRenamed) {
  const field = make("input", { "aria-label": "New name", autocomplete: "off", maxlength: "100" });
  const problem = make("p", { class: "problem", role: "alert" });
  const rename = async () => {
    const reply = await send({ type: "rename", player: player.id, name: field.value });
    if (typeof reply === "string") {
      setText(problem, reply);
      field.focus();
      return null;
    }
    close();
    return Promise.all([refresh(), whenRenamed?.()]);
  };
  const close = openPopup({
    title: `Rename ${player.name}`,
    text: "They keep their points, and are told their new name.",
    extra: make("div", { class: "stack" }, field, problem),
    choices: [{ label: "Rename", action: rename, primary: true }, { label: "Cancel" }],
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) rename();
  });
  field.value = player.name;
  field.focus();
  field.select();
}
