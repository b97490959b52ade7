/** @file Every player, and what the host can do for each. */

import { find, make, setText } from "../dom.js";
import { KeyedList } from "../lobby/keyed-list.js";
import { PagedList } from "../lobby/paged-list.js";
import { openPopup } from "../lobby/popup.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { ask, askFirst, onState, refresh, wanted } from "./api.js";
import { offerToStop } from "./games.js";
import { orderSlips } from "./new-slips.js";
import { askForName } from "./rename.js";

/** @import {Row} from "../lobby/keyed-list.js" */
/** @import {Member} from "../lobby/protocol.js" */

const ENDS_CODE = "Their old code stops working, and so does any slip with it.";
const STOPS_GAME = "If they are in a game, it is stopped, and counts for nobody.";

const rows = new KeyedList(find("players", HTMLElement), makeRow);
const pages = new PagedList("players", wanted.limit, (page) => {
  Object.assign(wanted, page);
  refresh();
});

let hasClassList = false;

onState((state) => {
  if (!state) return rows.show([]);
  hasClassList = state.listed > 0;
  const isEmpty = state.players.total === 0;
  find("players-search", HTMLElement).hidden = isEmpty && !wanted.search && !isSearching();
  find("no-players", HTMLElement).hidden = !isEmpty;
  setText("no-players", wanted.search ? "Nobody has such a name." : "Players appear here.");
  pages.showRange({ search: wanted.search, ...state.players });
  rows.show(state.players.rows);
});

function isSearching() {
  return document.activeElement?.id === "players-search";
}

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
      name.textContent = player.name;
      const listing = hasClassList && !player.listed ? " · Not listed" : "";
      details.textContent = `${whereIs(player)}${listing} · ${words.points(player.points)} · ${player.played} played`;
      element.classList.toggle("online", player.online);
      button.textContent = player.removed ? "Restore" : "Manage";
      button.setAttribute("aria-label", `${button.textContent} ${player.name}`);
      element.classList.toggle("removed", player.removed);
    },
  };
}

/** @param {Member} player */
function whereIs({ removed, online, game }) {
  if (removed) return "Removed";
  if (!online) return game === null ? "Away" : "Away from their game";
  return game === null ? "Online" : "Playing";
}

/** @param {Member} player */
function offerActions(player) {
  const remove = () => ask({ type: "remove", player: player.id });
  const effect =
    `They are signed out, and leave every list. ${STOPS_GAME} Their opponents keep their points. ` +
    "You can restore them.";
  const { game } = player;
  const stop = () => offerToStop(Number(game), `${player.name} is in game ${game}`);
  openPopup({
    title: player.name,
    text:
      "A new slip signs them out everywhere. " +
      "A new personal code lets them play on. Keep both off the projector.",
    choices: [
      { label: "New slip", action: () => giveSlip(player) },
      { label: "New personal code", action: () => offerCode(player) },
      { label: "Rename", action: () => askForName(player) },
      { label: "Sign out", action: () => signOut(player) },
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
function signOut({ id, name, has_code }) {
  const signThemOut = () => ask({ type: "sign_out", player: id });
  const effect = has_code
    ? "They are signed out on every device. Their code still signs them in."
    : "They have no code, so they cannot come back to their points until you give them one.";
  askFirst(`Sign ${name} out?`, `${effect} ${STOPS_GAME}`, "Sign out", signThemOut);
}

/** @param {Member} player */
function giveSlip({ id, name, has_code }) {
  const order = () => orderSlips({ type: "new_codes", players: [id] });
  const effect = `They are signed out, until they type the new code. ${STOPS_GAME}`;
  askFirst(
    `A new slip for ${name}?`,
    has_code ? `${ENDS_CODE} ${effect}` : effect,
    "Make it",
    order,
  );
}

/** @param {Member} player */
function offerCode(player) {
  if (!player.has_code) return giveCode(player);
  return askFirst(`A new code for ${player.name}?`, ENDS_CODE, "Make it", () => giveCode(player));
}

/** @param {Member} player */
async function giveCode(player) {
  const reply = await (await ask({ type: "new_code", player: player.id }))?.json();
  if (!reply) return;
  openPopup({
    title: `The code of ${player.name}`,
    text: "It signs them in on any device.",
    extra: make("p", { class: "personal-code", translate: "no" }, reply.code),
    choices: [{ label: "Done", primary: true }],
  });
}
