/** @file The list of who is online: choose one and `Connect`, or watch one who is playing. */

import { find, make, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { onSignOut } from "./account.js";
import { announce } from "./announcer.js";
import { chosenClock, chosenRules, onRulesChange } from "./board-choice.js";
import { KeyedList } from "./keyed-list.js";
import * as link from "./link.js";
import { PagedList } from "./paged-list.js";
import { request } from "./request.js";
import { isShowing, onShow } from "./screens.js";
import { asNow, onDraw, state, update } from "./state.js";
import * as words from "./words.js";

/** @import {Player} from "./protocol.js" */
/** @import {Row} from "./keyed-list.js" */

const PAGE_LENGTH = 10;

const NOBODY = "Nobody else is here yet. Wait for others, or play the computer.";

const empty = find("players-empty", HTMLElement);
const count = find("players-count", HTMLElement);
const connect = find("connect", HTMLButtonElement);
const pages = new PagedList("players", PAGE_LENGTH, (page) => {
  // Only the whole list's total says how many are online.
  if (page.search) link.send("list_players", { limit: PAGE_LENGTH });
  link.send("list_players", page);
});
const rows = new KeyedList(find("players", HTMLUListElement), makeRow);

onShow("lobby", () => pages.refresh());
link.on("lists_changed", () => isShowing("lobby") && pages.refresh());
onRulesChange(drawChoice);
onSignOut(() => pages.reset());

link.on("players", (players) => {
  if (!players.search) update({ online: players.total });
  if (!players.search && pages.search()) return;
  pages.showRange(players);
  // Only one of the rows on screen can be chosen, so nobody unseen is challenged.
  const isListed = players.players.some(({ id }) => id === state.chosen);
  update({ players, chosen: isListed ? state.chosen : null });
});

onPress(find("refresh", HTMLButtonElement), async () => {
  pages.refresh();
  if (await link.replies()) announce(`Refreshed: ${count.textContent} online.`);
});

onPress(connect, () => {
  const terms = { ...chosenRules(), move_seconds: chosenClock() };
  return state.chosen !== null && request("challenge", { player: state.chosen, ...terms });
});

onDraw(() => {
  const { players = [], search = "" } = state.players ?? {};
  rows.show(players.map(asNow));
  empty.hidden = state.players?.total !== 0;
  setText(empty, search ? `Nobody online matches “${search}”.` : NOBODY);
  setText(count, String(state.online));
  drawChoice();
});

function drawChoice() {
  const chosen = state.players?.players.find(({ id }) => id === state.chosen);
  const isAsked = state.challenges.some(({ to }) => to.id === state.chosen);
  connect.disabled = !chosen;
  connect.toggleAttribute("data-idle", isAsked);
  if (!chosen) return setText("choice", "Choose a player to challenge.");
  const { name } = asNow(chosen);
  setText(
    "choice",
    isAsked
      ? `You have asked ${name}.`
      : `Challenge ${name}: ${words.rules(chosenRules())}, ${words.clock(chosenClock())}.`,
  );
}

/**
 * @param {Player} player
 * @returns {Row<Player>}
 */
function makeRow(player) {
  const status = make("span", { id: `state-${player.id}` });
  const points = make("span", { class: "faint points" });
  const name = make("bdi", { class: "name" });
  const radio = make("input", { type: "radio", name: "opponent", "aria-describedby": status.id });
  radio.addEventListener("change", () => update({ chosen: player.id }));
  const watch = make("button", { type: "button", "data-needs": "link" }, "Watch");
  onPress(watch, () => player.game !== null && request("watch", { game: player.game }));
  const element = make("li", {}, make("label", {}, radio, name, status, points), watch);
  return {
    element,
    update(latest) {
      player = latest;
      const isFree = player.game === null;
      setText(name, player.name);
      setText(points, words.points(player.points));
      setText(status, isFree ? "Free" : "Playing");
      status.className = isFree ? "state free" : "state busy";
      element.classList.toggle("chosen", player.id === state.chosen);
      radio.setAttribute("aria-label", player.name);
      watch.setAttribute("aria-label", `Watch ${player.name}`);
      watch.hidden = isFree;
    },
  };
}
