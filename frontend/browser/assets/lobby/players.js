/** @file The list of who is online: choose one and `Connect`, or watch one who is playing. */

import { find, make } from "../dom.js";
import { announce } from "./attention.js";
import { chosenRules, onRulesChange } from "./board-choice.js";
import { watch } from "./game.js";
import * as link from "./link.js";
import { PagedList } from "./paged-list.js";
import { isShowing, onShow } from "./screens.js";
import * as words from "./words.js";

/** @import {Messages, Player} from "./protocol.js" */

/** @typedef {{element: HTMLLIElement, update: (player: Player) => void}} Row */

const PAGE_LENGTH = 10;

const list = find("players", HTMLUListElement);
const empty = find("players-empty", HTMLElement);
const connect = find("connect", HTMLButtonElement);
const pages = new PagedList("players", PAGE_LENGTH, (page) => link.send("list_players", page));

/**
 * Rows are kept by player id and updated in place, so that a refresh never takes the focus away.
 * @type {Map<number, Row>}
 */
let rows = new Map();

/** @type {Player | null} */
let chosen = null;

/** Whether `Refresh` was pressed and its answer is still to be announced. */
let refreshing = false;

onShow("lobby", () => pages.refresh());
onShow("sign-in", () => showPlayers({ search: "", offset: 0, total: 0, players: [] }));
onRulesChange(showChoice);
link.on("lists_changed", () => isShowing("lobby") && pages.refresh());
link.on("players", showPlayers);

find("refresh", HTMLButtonElement).addEventListener("click", () => {
  refreshing = true;
  pages.refresh();
});

find("players-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  if (chosen) link.send("challenge", { player: chosen.id, ...chosenRules() });
});

/** @param {Messages["players"]} page */
function showPlayers(page) {
  const { players, search, total } = page;
  pages.showPlace(page);
  showRows(players);
  empty.hidden = total > 0;
  empty.textContent = search
    ? `Nobody online matches “${search}”.`
    : "Nobody else is here yet. Wait for others, open this page in a second tab, or play the computer.";
  if (!search) find("players-count", HTMLElement).textContent = String(total);
  const showsEveryone = !search && players.length === total;
  if (chosen && showsEveryone && !rows.has(chosen.id)) chosen = null;
  showChoice();
  if (refreshing) announce(`Refreshed: ${total} online.`);
  refreshing = false;
}

/** @param {Player[]} players */
function showRows(players) {
  const earlier = rows;
  rows = new Map();
  for (const player of players) {
    const row = earlier.get(player.id) ?? makeRow(player);
    row.update(player);
    rows.set(player.id, row);
  }
  for (const [id, row] of earlier) if (!rows.has(id)) row.element.remove();
  [...rows.values()].forEach(({ element }, index) => {
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  });
}

/**
 * @param {Player} player
 * @returns {Row}
 */
function makeRow(player) {
  const radio = make("input", { type: "radio", name: "opponent", "aria-label": player.name });
  const points = make("span", { class: "faint points" });
  const state = make("span", { id: `state-${player.id}` });
  const watching = make(
    "button",
    { type: "button", "aria-label": `Watch ${player.name}` },
    "Watch",
  );
  const name = make("bdi", { class: "name" }, player.name);
  radio.setAttribute("aria-describedby", state.id);
  radio.checked = chosen?.id === player.id;
  radio.addEventListener("change", () => {
    chosen = player;
    showChoice();
  });
  return {
    element: make("li", {}, make("label", {}, radio, name, state, points), watching),
    update({ game, points: count }) {
      points.textContent = words.points(count);
      state.textContent = game === null ? "Free" : "Playing";
      state.className = game === null ? "state free" : "state busy";
      watching.hidden = game === null;
      watching.onclick = game === null ? null : () => watch(game);
    },
  };
}

function showChoice() {
  connect.disabled = !chosen;
  find("choice", HTMLElement).textContent = chosen
    ? `Challenge ${chosen.name}: ${words.rules(chosenRules())}.`
    : "Choose a player to challenge.";
}
