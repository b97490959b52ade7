/** @file The list of who is online: choose one and `Connect`, or watch one who is playing. */

import { find, make } from "../dom.js";
import { onPress } from "../presses.js";
import { onSignOut } from "./account.js";
import { announce } from "./announcer.js";
import { chosenClock, chosenRules, onRulesChange } from "./board-choice.js";
import { KeyedList } from "./keyed-list.js";
import * as link from "./link.js";
import { PagedList } from "./paged-list.js";
import { request } from "./request.js";
import { isShowing, onShow } from "./screens.js";
import * as words from "./words.js";

/** @import {Messages, Player} from "./protocol.js" */
/** @import {Row} from "./keyed-list.js" */

const PAGE_LENGTH = 10;

const list = find("players", HTMLUListElement);
const empty = find("players-empty", HTMLElement);
const count = find("players-count", HTMLElement);
const connect = find("connect", HTMLButtonElement);
const pages = new PagedList("players", PAGE_LENGTH, (page) => link.send("list_players", page));

const rows = new KeyedList(list, makeRow);

/** @type {Player | null} Always one of the rows on screen, so nobody unseen is challenged. */
let chosen = null;

onShow("lobby", () => pages.refresh());
onRulesChange(showChoice);
link.on("lists_changed", () => isShowing("lobby") && pages.refresh());
link.on("players", showPlayers);

onSignOut(() => {
  pages.reset();
  showPlayers({ search: "", offset: 0, total: 0, players: [] });
  empty.hidden = true;
});

onPress(find("refresh", HTMLButtonElement), async () => {
  pages.refresh();
  if (await link.replies()) announce(`Refreshed: ${count.textContent} online.`);
});

onPress(connect, () => {
  const terms = { ...chosenRules(), move_seconds: chosenClock() };
  return chosen && request("challenge", { player: chosen.id, ...terms });
});

/** @param {Messages["players"]} page */
function showPlayers(page) {
  const { players, search, total } = page;
  pages.showRange(page);
  rows.show(players);
  empty.hidden = total > 0;
  empty.textContent = search
    ? `Nobody online matches “${search}”.`
    : "Nobody else is here yet. Wait for others, open this page in a second tab, or play the computer.";
  if (!search) count.textContent = String(total);
  chosen = players.find(({ id }) => id === chosen?.id) ?? null;
  showChoice();
}

/**
 * @param {Player} player
 * @returns {Row<Player>}
 */
function makeRow(player) {
  const state = make("span", { id: `state-${player.id}` });
  const points = make("span", { class: "faint points" });
  const name = make("bdi", { class: "name" });
  const radio = make("input", { type: "radio", name: "opponent", "aria-describedby": state.id });
  radio.addEventListener("change", () => {
    chosen = player;
    showChoice();
  });
  const watch = make("button", { type: "button", "data-needs": "link" }, "Watch");
  onPress(watch, () => player.game !== null && request("watch", { game: player.game }));
  return {
    element: make("li", {}, make("label", {}, radio, name, state, points), watch),
    update(latest) {
      player = latest;
      name.textContent = latest.name;
      radio.setAttribute("aria-label", latest.name);
      watch.setAttribute("aria-label", `Watch ${latest.name}`);
      points.textContent = words.points(latest.points);
      const { game } = latest;
      state.textContent = game === null ? "Free" : "Playing";
      state.className = game === null ? "state free" : "state busy";
      watch.hidden = game === null;
    },
  };
}

function showChoice() {
  connect.disabled = !chosen;
  find("choice", HTMLElement).textContent = chosen
    ? `Challenge ${chosen.name}: ${words.rules(chosenRules())}, ${words.clock(chosenClock())}.`
    : "Choose a player to challenge.";
}
