/** @file Everyone who has signed in, what the host can do for each, and whether the room is open. */

import { find, make, setText } from "../dom.js";
import { KeyedList } from "../lobby/keyed-list.js";
import { PagedList } from "../lobby/paged-list.js";
import { openPopup } from "../lobby/popup.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState, refresh, wanted } from "./api.js";
import { offerToStop } from "./games.js";

/** @import {Row} from "../lobby/keyed-list.js" */
/** @import {Member} from "../lobby/protocol.js" */

const rows = new KeyedList(find("players", HTMLElement), makeRow);
const pages = new PagedList("players", wanted.limit, (page) => {
  Object.assign(wanted, page);
  refresh();
});

let isClosed = false;

onPress(find("door", HTMLButtonElement), () => ask({ type: "close", closed: !isClosed }));

onState((state) => {
  if (!state) return;
  isClosed = state.closed;
  setText("online", `${state.online} online`);
  setText("door", isClosed ? "Open the room" : "Close the room");
  setText(
    "room",
    isClosed
      ? "Closed: only known players can come in."
      : "Open: anyone with the address can come in.",
  );
  pages.showRange({ search: wanted.search, ...state.players });
  rows.show(state.players.rows);
});

/**
 * @param {Member} player
 * @returns {Row<Member>}
 */
function makeRow(player) {
  const [name, details, button] = [
    make("bdi", { class: "name" }),
    make("span", { class: "faint" }),
    make("button"),
  ];
  const element = make("li", {}, make("p", {}, name, details), button);
  onPress(button, () =>
    player.removed ? ask({ type: "restore", player: player.id }) : offerActions(player),
  );
  return {
    element,
    update(latest) {
      player = latest;
      const where = player.removed
        ? "Removed"
        : player.game !== null
          ? "Playing"
          : player.online
            ? "Online"
            : "Away";
      name.textContent = player.name;
      details.textContent = `${where} · ${words.points(player.points)} · ${player.played} played`;
      button.textContent = player.removed ? "Restore" : "Manage";
      button.setAttribute("aria-label", `${button.textContent} ${player.name}`);
      element.classList.toggle("removed", player.removed);
    },
  };
}

/** @param {Member} player */
function offerActions(player) {
  const remove = () => ask({ type: "remove", player: player.id });
  const effect =
    "They are signed out, and leave every list. Their opponents keep their points. You can undo this.";
  const { game } = player;
  const stop = () => offerToStop(Number(game), `${player.name} is in game ${game}`);
  openPopup({
    title: player.name,
    text: `${words.points(player.points)} from ${player.played} games.`,
    choices: [
      { label: "Rename", action: () => askForName(player) },
      { label: "New personal code", action: () => giveCode(player) },
      ...(game === null ? [] : [{ label: "Stop their game", action: stop }]),
      {
        label: "Remove",
        action: () => askFirst(`Remove ${player.name}?`, effect, "Remove", remove),
      },
      { label: "Cancel", primary: true },
    ],
  });
}

/** @param {Member} player */
function askForName(player) {
  const field = make("input", { "aria-label": "New name", autocomplete: "off", maxlength: "100" });
  const rename = async () =>
    void (await ask({ type: "rename", player: player.id, name: field.value }));
  const close = openPopup({
    title: `Rename ${player.name}`,
    text: "They keep their points, and are told their new name.",
    extra: field,
    choices: [{ label: "Rename", action: rename, primary: true }, { label: "Cancel" }],
  });
  field.addEventListener("keydown", (event) => event.key === "Enter" && rename().then(close));
  field.focus();
}

/** @param {Member} player */
async function giveCode(player) {
  const reply = await (await ask({ type: "new_code", player: player.id }))?.json();
  if (!reply) return;
  openPopup({
    title: `The code of ${player.name}`,
    text: "It signs them in on any device. Their old code no longer does.",
    extra: make("p", { class: "personal-code", translate: "no" }, reply.code),
    choices: [{ label: "Done", primary: true }],
  });
}
