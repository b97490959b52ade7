/** @file The projector's page. It asks for the lobby's state again and again, and changes nothing. */

import { find, make, setText } from "../dom.js";
import { Board } from "../lobby/board.js";
import { KeyedList } from "../lobby/keyed-list.js";
import { standingRows, terms, timeLeft } from "../lobby/standings.js";
import * as words from "../lobby/words.js";

/** @import {Row} from "../lobby/keyed-list.js" */
/** @import {Game, Score, Tournament} from "../lobby/protocol.js" */

/**
 * @typedef {object} State
 * @property {string} address
 * @property {number} online
 * @property {boolean} closed
 * @property {boolean} paused
 * @property {Score[]} scores
 * @property {Tournament | null} tournament
 * @property {number} live
 * @property {Game[]} games
 */

const POLL_MS = 500;
const TIMEOUT_MS = 4000;

/** A longer name gets smaller letters, so that its end can be seen. */
const LONG_NAME = 15;

/** As many as share the podium's column. */
const MAX_ON_PODIUM = 6;

const games = new KeyedList(find("games", HTMLElement), makeGame);

refresh();

async function refresh() {
  const reply = await fetch("screen/state", { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => null,
  );
  /** @type {State | null} */
  const state = reply?.ok ? await reply.json().catch(() => null) : null;
  setText(
    "outage",
    !state ? "No connection to the server." : state.paused ? "The server cannot save." : "",
  );
  setTimeout(refresh, POLL_MS);
  if (state) show(state);
}

/** @param {State} state */
function show({ address, online, closed, scores, tournament, live, games: shown }) {
  const isOver = tournament?.phase === "over";
  // A server that is started again may have another address.
  const [code, source] = [find("qr-code", HTMLImageElement), `screen/qr.svg?${address}`];
  if (code.getAttribute("src") !== source) code.src = source;
  setText("address", address.replace(/^http:\/\/|\/$/g, ""));
  setText("room", `${online} online${closed ? ". The room is closed" : ""}`);
  setText("time", tournament ? timeLeft(tournament, tournament.ms_left) : "");
  setText("terms", tournament ? terms(tournament) : "");
  setText("table-title", tournament ? `Tournament: ${tournament.entrants} players` : "Scoreboard");
  const standings = tournament?.standings ?? scores;
  find("standings", HTMLElement).replaceChildren(...standingRows(standings, isOver));

  const winners = standings.filter(({ rank }) => isOver && rank <= 3).slice(0, MAX_ON_PODIUM);
  find("podium", HTMLElement).replaceChildren(...standingRows(winners, true));
  [find("podium", HTMLElement).hidden, find("games", HTMLElement).hidden] = [!isOver, isOver];
  setText("side-title", isOver ? "Podium" : `Playing now: ${live}`);
  setText("tie-break", isOver ? words.TIE_BREAK : "");
  games.show(shown);
  for (const name of document.querySelectorAll(".name")) {
    name.classList.toggle("long", [...String(name.textContent)].length > LONG_NAME);
  }
}

/**
 * @param {Game} game
 * @returns {Row<Game>}
 */
function makeGame(game) {
  const board = new Board(game);
  const [x, o] = [make("bdi", { class: "name" }), make("bdi", { class: "name" })];
  const side = (/** @type {string} */ mark, /** @type {Node} */ name) =>
    make("p", {}, make("span", { class: `mark ${mark}` }), name);
  return {
    element: make("li", {}, side("X", x), side("O", o), board.element),
    update(latest) {
      [x.textContent, o.textContent] = [latest.x.name, latest.o.name];
      board.show(latest, null);
    },
  };
}
