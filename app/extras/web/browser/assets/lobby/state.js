/**
 * @file All that the lobby page knows. The server's messages and the player's presses change it
 * through {@link update}, and then every screen is drawn from it again. No screen keeps a name, a
 * score or a game of its own, so none can go stale.
 */

/** @import {GuestGame} from "../guest/game.js" */
/** @import {Place} from "./address.js" */
/** @import {Cell, Challenge, Game, Mark, Messages, Person} from "./protocol.js" */
/** @import {Review, Tournament} from "./protocol.js" */
/** @import {Retry} from "./retry.js" */
/** @import {Timer} from "./timers.js" */

/**
 * The game that this tab plays or watches.
 * @typedef {object} Play
 * @property {Game} game
 * @property {Timer | null} clock The time of the side to move.
 * @property {Record<Mark, Timer | null>} away How long a side has to come back.
 * @property {Cell | null} preview A cell that has been touched once.
 * @property {Cell | null} unconfirmed This player's move, until the server confirms it.
 * @property {{cell: Cell | null, message: string} | null} hint
 */

/**
 * A game that has ended.
 * @typedef {object} Result
 * @property {Game} game
 * @property {boolean} isOpen Whether its pop-up is.
 * @property {boolean} wasMissed Whether it ended while this player was away.
 */

/**
 * @typedef {object} OpenReview
 * @property {Game} game
 * @property {Map<number, Review>} told The last that the server said of each position.
 * @property {Review | null} latest
 * @property {number | null} lineAt How many moves of the best line are shown, while it is followed.
 * @property {number} turningPointsSeen How many of them `Turning point` has passed.
 */

/**
 * @typedef {object} Notice
 * @property {string} key A later notice with this key takes its place.
 * @property {string} title
 * @property {Person[]} people Those whose names come before the text.
 * @property {string} text
 */

/**
 * @typedef {object} State
 * @property {boolean} isResuming Whether the tab has a token that the server has yet to answer.
 * @property {number | null} lostAt When the link was lost, until this player is signed in again.
 * @property {boolean} diskFailing Whether the server cannot save.
 * @property {number | null} hostPausedAt When the host paused the room, until play goes on.
 * @property {Messages["signed_in"] | null} me
 * @property {string | null} newCode A personal code, until its player has written it down.
 * @property {Map<number, {name: string, removed: boolean}>} changed Whom the host has renamed or
 *   removed since this player signed in. See {@link asNow}.
 * @property {Place} place Where the player is when no game is open.
 * @property {Messages["players"] | null} players
 * @property {number} online How many others are, whatever the search.
 * @property {number | null} chosen The id of the player to challenge.
 * @property {Messages["scores"] | null} scores
 * @property {Messages["games"] | null} games
 * @property {(Challenge & {timer: Timer})[]} challenges Sent and received, the oldest first.
 * @property {(Tournament & {timer: Timer}) | null} tournament
 * @property {Play | null} play
 * @property {Result | null} result The player's own last game.
 * @property {Result | null} watchedResult A game that they watched, until its pop-up is closed.
 * @property {Retry | null} retry
 * @property {OpenReview | null} review
 * @property {Notice[]} notices The oldest first.
 * @property {GuestGame | null} guest The game on the first page, once it has been touched.
 */

/** @returns {State} */
export function signedOut() {
  return {
    isResuming: false,
    lostAt: null,
    diskFailing: false,
    hostPausedAt: null,
    me: null,
    newCode: null,
    changed: new Map(),
    place: { screen: "lobby" },
    players: null,
    online: 0,
    chosen: null,
    scores: null,
    games: null,
    challenges: [],
    tournament: null,
    play: null,
    result: null,
    watchedResult: null,
    retry: null,
    review: null,
    notices: [],
    guest: null,
  };
}

/** @type {Readonly<State>} */
export const state = signedOut();

/** @type {(() => void)[]} */
const drawings = [];
let isDrawDue = false;

/**
 * Changes the state. The page is drawn once, after all the changes that one event makes.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  Object.assign(state, changes);
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    for (const draw of drawings) draw();
  });
}

/** @param {() => void} draw Called after each change, to bring its part of the page up to date. */
export function onDraw(draw) {
  drawings.push(draw);
}

/** @param {number} id */
export function isMe(id) {
  return id === state.me?.id;
}

/**
 * The side that this tab plays, or null for a watcher.
 * @param {Game} game
 * @returns {Mark | null}
 */
export function myMark(game) {
  if (isMe(game.x.id)) return "X";
  return isMe(game.o.id) ? "O" : null;
}

/**
 * A player from an earlier message, with what the host has done to them since.
 * @template {Person} Someone
 * @param {Someone} person
 * @returns {Someone}
 */
export function asNow(person) {
  return { ...person, ...state.changed.get(person.id) };
}

/** @param {Game} game */
export function withSidesAsNow(game) {
  return { ...game, x: asNow(game.x), o: asNow(game.o) };
}
