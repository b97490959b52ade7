/** @file The pop-up at the end of a game: who won and who lost, over the final position. */

import { find } from "../dom.js";
import { onPress } from "../presses.js";
import { myMark } from "./account.js";
import { announce } from "./announcer.js";
import { Board } from "./board.js";
import { hasLevel } from "./computer.js";
import { openPopup } from "./popup.js";
import { abandonedBy, sideOf } from "./position.js";
import { request } from "./request.js";
import { openReview } from "./review.js";
import { onShow } from "./screens.js";
import { thisTab, updateTab } from "./storage.js";
import { isTournamentRunning } from "./tournament.js";
import * as words from "./words.js";

/** @import {Choice} from "./popup.js" */
/** @import {Game} from "./protocol.js" */

const reopen = find("last-result", HTMLButtonElement);

/** Whether the result has been opened since the page was loaded. */
let wasShown = false;

onShow("lobby", () => (reopen.hidden = !thisTab().lastGame));
onPress(reopen, showLastResult);

/** @param {Game} game A game that has ended. */
export function showResult(game) {
  updateTab({ lastGame: game, resultIsOpen: true });
  [reopen.hidden, wasShown] = [false, true];
  const { title, text } = describe(game);
  const board = new Board(game);
  board.show(game, null);
  const markRead = () => updateTab({ resultIsOpen: false });
  /** @type {Choice[]} */
  const choices = [{ label: "Back to lobby", action: markRead, primary: true, escape: true }];
  for (const [label, ask] of nextGames(game)) {
    choices.push({ label, action: async () => (await ask()) && markRead(), needs: "disk" });
  }
  if (game.moves.length > 0) {
    choices.push({ label: "Review", action: () => (markRead(), openReview(game)), needs: "link" });
  }
  announce(`${title}. ${text}`);
  openPopup({ title, text: text + whatFollows(game), extra: board.element, choices });
}

/**
 * Whether this player lost off the board, which pauses them in a tournament.
 * @param {Game} game
 */
function hasWalkedAway(game) {
  return Boolean(game.result?.winner) && game.result?.left === myMark(game);
}

/** @param {Game} game */
function whatFollows(game) {
  if (!game.tournament || !myMark(game) || !isTournamentRunning()) return "";
  return hasWalkedAway(game) ? " You are paused." : " Your next game starts by itself.";
}

/**
 * The ways to play on after this game, each with its button's label.
 * @param {Game} game
 * @returns {[string, () => Promise<unknown>][]}
 */
function nextGames(game) {
  const me = myMark(game);
  if (!me || abandonedBy(game)) return [];
  if (game.tournament) {
    if (!isTournamentRunning()) return [];
    return [
      hasWalkedAway(game)
        ? ["Play on", () => request("join_tournament", {})]
        : ["Pause", () => request("pause_tournament", {})],
    ];
  }
  /** @type {ReturnType<typeof nextGames>} */
  const ways = [["Rematch", () => request("rematch", { game: game.id })]];
  const { rows, columns, win } = game;
  const mark = me === "X" ? "O" : "X";
  const rung = game.x.rung ?? game.o.rung;
  for (const level of rung ? [rung + 1, rung - 1].filter(hasLevel) : []) {
    const label = `${level > Number(rung) ? "Harder" : "Easier"}: level ${level}`;
    ways.push([
      label,
      () => request("play_computer", { level: String(level), mark, rows, columns, win }),
    ]);
  }
  return ways;
}

/** Brings back a result that a reload closed. */
export function reopenResult() {
  if (thisTab().resultIsOpen && !wasShown) showLastResult();
}

function showLastResult() {
  const { lastGame } = thisTab();
  if (lastGame) showResult(lastGame);
}

/** @param {Game} game */
function describe(game) {
  const [x, o] = [words.side(game.x), words.side(game.o)];
  const { status, winner, ending } = game.result ?? {};
  const [me, left] = [myMark(game), abandonedBy(game)];
  if (winner) {
    const [won, lost] = winner === "X" ? [x, o] : [o, x];
    const mine = winner === me ? "You won" : "You lost";
    const title = me ? mine : `${sideOf(game, winner).name} won`;
    const how = { time: " on time", forfeit: " by leaving" }[String(ending)] ?? "";
    return { title, text: `${won} won and ${lost} lost${how}. ${describePoints(game)}` };
  }
  if (left) {
    const who = left === me ? "You" : words.side(sideOf(game, left));
    const why = left === me ? "You were away for too long. " : "";
    return { title: `${who} left the game`, text: why + describePoints(game) };
  }
  if (ending === "stopped")
    return { title: "The host stopped the game", text: "It counts for nobody." };
  if (status === "draw") {
    return { title: "It is a draw", text: `${x} and ${o} drew. ${describePoints(game)}` };
  }
  // A newer server may know other ways for a game to end.
  return { title: "The game is over", text: `${x} played ${o}. ${describePoints(game)}` };
}

/** @param {Game} game */
function describePoints({ result, x, o }) {
  const earned = result?.earned;
  if (!earned) return "Games against the computer earn no points.";
  const sides = [
    { name: x.name, gain: earned.x },
    { name: o.name, gain: earned.o },
  ];
  const gains = sides.flatMap(({ name, gain }) =>
    gain > 0 ? [`${name} gets ${words.points(gain)}.`] : [],
  );
  return gains.join(" ") || "Nobody gets a point.";
}
