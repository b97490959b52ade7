/** @file The pop-up at the end of a game: who won and who lost, over the final position. */

import { find, make } from "../dom.js";
import { onPress } from "../presses.js";
import { announce } from "./announcer.js";
import { BoardSlot } from "./board-slot.js";
import { chooseLevel } from "./computer.js";
import { neighbours } from "./levels.js";
import { LivePopup } from "./popup.js";
import { abandonedBy, isPractice, sideOf } from "./position.js";
import { request } from "./request.js";
import { openReview } from "./review.js";
import { myMark, onDraw, state, update, withSidesAsNow } from "./state.js";
import { updateTab } from "./storage.js";
import * as words from "./words.js";

/** @import {Choice} from "./popup.js" */
/** @import {Game} from "./protocol.js" */

/** @typedef {{label: string, ask: () => Promise<unknown>, primary?: boolean}} WayOn */

const reopen = find("last-result", HTMLButtonElement);
const popup = new LivePopup();
const picture = make("div", { class: "board-slot" });
const slot = new BoardSlot(picture);

onPress(reopen, () => state.result && update({ result: { ...state.result, isOpen: true } }));

onDraw(() => {
  const { me, result } = state;
  // The tab keeps only the id. After a reload, the server gives the game again.
  if (me) updateTab({ result: result?.game.id, resultIsOpen: result?.isOpen });
  reopen.hidden = !result;
  const shown = state.watchedResult ?? result;
  if (!shown?.isOpen) {
    slot.clear();
    return popup.show();
  }
  const game = withSidesAsNow(shown.game);
  const { title, text } = describe(game, shown.wasMissed);
  if (!slot.holds(game.id)) announce(`${title}. ${text}`);
  slot.boardFor(game.id, game).show(game, null);
  const choices = choicesAfter(game);
  popup.show(game.id, { title, text: text + whatFollows(game), extra: picture, choices });
});

/** @param {Game} game */
function closeResult({ id }) {
  const { result, watchedResult } = state;
  if (watchedResult?.game.id === id) update({ watchedResult: null });
  if (result?.game.id === id) update({ result: { ...result, isOpen: false } });
}

/**
 * @param {Game} game
 * @returns {Choice[]}
 */
function choicesAfter(game) {
  const markRead = () => closeResult(game);
  /** @type {Choice[]} */
  const choices = waysOn(game).map(({ label, ask, primary }) => {
    const action = async () => (await ask()) && markRead();
    return { label, action, needs: "disk", primary };
  });
  const isWithoutHelp = state.tournament?.no_help && state.tournament.phase !== "over";
  const isPrivate = isPractice(game) && !myMark(game);
  if (game.moves.length > 0 && !isWithoutHelp && !isPrivate) {
    const action = () => {
      markRead();
      openReview(game);
    };
    choices.push({ label: "Review", action, needs: "link" });
  }
  const primary = !choices.some((choice) => choice.primary);
  return [...choices, { label: "Back to lobby", action: markRead, primary, escape: true }];
}

/**
 * @param {Game} game
 * @returns {WayOn[]}
 */
function waysOn(game) {
  const me = myMark(game);
  if (!me) return [];
  if (game.tournament) {
    const entry = myEntry(game);
    if (!entry) return [];
    return entry.paused
      ? [{ label: "Play on", ask: () => request("join_tournament", {}), primary: true }]
      : [{ label: "Pause", ask: () => request("pause_tournament", {}) }];
  }
  if (hasRemovedSide(game)) return [];
  /** @type {WayOn[]} */
  const ways = [
    { label: "Rematch", ask: () => request("rematch", { game: game.id }), primary: true },
  ];
  const played = game.x.rung ?? game.o.rung;
  if (!played) return ways;
  const { rows, columns, win } = game;
  const mark = me === "X" ? "O" : "X";
  const { harder, easier } = neighbours(game, played);
  for (const [word, level] of Object.entries({ Harder: harder, Easier: easier })) {
    if (!level) continue;
    const ask = () => {
      chooseLevel(level);
      return request("play_computer", { level, mark, rows, columns, win });
    };
    ways.push({ label: `${word}: level ${level}`, ask });
  }
  return ways;
}

/**
 * This player's row in the game's tournament, for as long as that runs.
 * @param {Game} game
 */
function myEntry(game) {
  const { tournament } = state;
  const isRunning = tournament?.id === game.tournament && tournament?.phase === "running";
  return isRunning ? tournament.you : null;
}

/** @param {Game} game */
function hasRemovedSide({ x, o }) {
  return Boolean(x.removed || o.removed);
}

/** @param {Game} game */
function whatFollows(game) {
  if (!myMark(game)) return "";
  if (hasRemovedSide(game) && !game.tournament) return " Your opponent is no longer in the lobby.";
  if (!game.tournament || state.tournament?.id !== game.tournament) return "";
  const entry = myEntry(game);
  if (entry) return entry.paused ? " You are paused." : " Your next game starts by itself.";
  return state.tournament.phase === "over" ? " The tournament is over." : " No more games start.";
}

/**
 * @param {Game} game
 * @param {boolean} wasMissed
 */
function describe(game, wasMissed) {
  const [x, o] = [words.side(game.x), words.side(game.o)];
  const { status, winner, ending } = game.result ?? {};
  const [me, left] = [myMark(game), abandonedBy(game)];
  const when = wasMissed ? "The game ended while you were away. " : "";
  if (winner) {
    const [won, lost] = winner === "X" ? [x, o] : [o, x];
    const mine = winner === me ? "You won" : "You lost";
    const title = me ? mine : `${sideOf(game, winner).name} won`;
    const how = ending === "time" ? " on time" : ending === "forfeit" ? " by leaving" : "";
    return { title, text: `${when}${won} won and ${lost} lost${how}. ${describePoints(game)}` };
  }
  if (left) {
    const who = left === me ? "You" : words.side(sideOf(game, left));
    const why = left === me && wasMissed ? "You were away for too long. " : when;
    return { title: `${who} left the game`, text: why + describePoints(game) };
  }
  if (ending === "stopped") {
    return { title: "The game was stopped", text: `${when}It counts for nobody.` };
  }
  if (status === "draw") {
    return { title: "It is a draw", text: `${when}${x} and ${o} drew. ${describePoints(game)}` };
  }
  // A newer server may know other ways for a game to end.
  return { title: "The game is over", text: `${when}${x} played ${o}. ${describePoints(game)}` };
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
