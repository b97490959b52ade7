/** @file Open challenges: a pop-up for each one received, in turn, and a line for each one sent. */

import { find, make, setText } from "../dom.js";
import { onPress } from "../presses.js";
import { announce } from "./announcer.js";
import { KeyedList } from "./keyed-list.js";
import * as link from "./link.js";
import { dropNotices, notify } from "./notices.js";
import { LivePopup } from "./popup.js";
import { request } from "./request.js";
import { asNow, isMe, myMark, onDraw, state, update } from "./state.js";
import { updateTab } from "./storage.js";
import { onTick, secondsLeft, startTimer } from "./timers.js";
import * as words from "./words.js";

/** @import {Row} from "./keyed-list.js" */
/** @import {Popup} from "./popup.js" */
/** @import {Challenge, Person} from "./protocol.js" */
/** @import {OpenRequests} from "./storage.js" */
/** @import {Timer} from "./timers.js" */

/**
 * What the sender is told for each `reason`. The text follows the other player's name. It may be
 * read long after, so it says what was, and not what is.
 */
const CLOSINGS = new Map([
  ["rejected", { title: "Request rejected", text: "rejected your request." }],
  ["busy", { title: "Request rejected", text: "was busy playing." }],
  ["expired", { title: "Request expired", text: "did not answer in time." }],
  ["offline", { title: "Request closed", text: "was away. Ask again when they are back." }],
]);

/** The key of the one notice about all the requests that closed before they were answered. */
const MISSED = "missed requests";

/** What the key of each notice about the player's own requests begins with. */
const CLOSED = "closed request";

const sentList = new KeyedList(find("sent", HTMLUListElement), makeSentRow);
const popup = new LivePopup();
const expiry = make("span", { role: "timer", class: "countdown" });
const expiryLine = make("p", { class: "faint" }, "Expires in ", expiry);

/** Only the oldest is on screen, so a newcomer's pop-up never slides under a click on `Accept`. */
export function nextRequest() {
  return state.challenges.find(({ to }) => isMe(to.id));
}

link.on("challenge", ({ challenge }) => {
  const timer = startTimer(challenge.seconds * 1000);
  update({ challenges: [...state.challenges, { ...challenge, timer }] });
  if (!isMe(challenge.from.id)) return;
  dropNotices(CLOSED);
  announce(`${describeSent(challenge)}.`);
});

link.on("challenge_closed", ({ id, reason, by, message }) => {
  const closed = state.challenges.find((challenge) => challenge.id === id);
  remove(id);
  if (closed && isMe(closed.to.id) && reason !== "rejected") return noteMissed(closed.from);
  if (isMe(by)) return;
  const other = closed?.to ?? state.players?.players.find((player) => player.id === by);
  const closing = CLOSINGS.get(reason);
  const key = `${CLOSED} to ${by}`;
  if (other && closing) notify(closing.title, closing.text, { key, people: [other] });
  else notify("Request closed", message, { key });
});

link.on("game", ({ game }) => myMark(game) && update({ challenges: [] }));

link.on("lost", () => endRequests(openRequests()));

/**
 * Requests end with the connection, and so also with a reload.
 * @param {OpenRequests} requests
 */
export function endRequests({ sentTo, receivedFrom }) {
  receivedFrom.forEach(noteMissed);
  update({ challenges: [] });
  if (sentTo.length === 0) return;
  const text = "can no longer accept, as your connection was lost. Ask again.";
  notify("Your request is over", text, { key: CLOSED, people: sentTo });
}

function openRequests() {
  return {
    sentTo: state.challenges.filter(({ from }) => isMe(from.id)).map(({ to }) => to),
    receivedFrom: state.challenges.filter(({ to }) => isMe(to.id)).map(({ from }) => from),
  };
}

onDraw(() => {
  const next = nextRequest();
  popup.show(next?.id, next && askAbout(next));
  // Firefox closes the socket before the page, and the next page must still learn of them.
  if (link.isUp()) updateTab({ requests: openRequests() });
});

onTick(() => {
  sentList.show(state.challenges.filter(({ from }) => isMe(from.id)));
  const next = nextRequest();
  if (next) setText(expiry, words.seconds(secondsLeft(next.timer)));
});

/**
 * @param {Challenge} challenge
 * @returns {Popup}
 */
function askAbout(challenge) {
  const { id, from, rematch, x } = challenge;
  /** @param {"accept" | "reject"} type */
  const answer = (type) => async () => {
    await request(type, { challenge: id });
    remove(id);
  };
  const seat = isMe(x) ? "You would be X, and move first." : "You would be O, and move second.";
  return {
    interrupts: true,
    title: `${asNow(from).name} wants ${rematch ? "a rematch" : "to play"}`,
    text: `${words.rules(challenge)}, ${words.clock(challenge.move_seconds)}. ${seat}`,
    extra: expiryLine,
    choices: [
      { label: "Accept", action: answer("accept"), needs: "disk", primary: true },
      { label: "Reject", action: answer("reject"), escape: true },
    ],
  };
}

/**
 * @param {Challenge} challenge
 * @returns {Row<Challenge & {timer: Timer}>}
 */
function makeSentRow({ id }) {
  const text = make("p");
  const countdown = make("span", { role: "timer", class: "countdown" });
  const withdraw = make("button", {}, "Withdraw");
  onPress(withdraw, () => request("withdraw", { challenge: id }));
  return {
    element: make("li", {}, text, countdown, withdraw),
    update(challenge) {
      setText(text, describeSent(challenge));
      setText(countdown, words.seconds(secondsLeft(challenge.timer)));
    },
  };
}

/** @param {Challenge} challenge */
function describeSent(challenge) {
  return `Waiting for ${asNow(challenge.to).name}: ${words.rules(challenge)}`;
}

/** @param {Person} sender */
function noteMissed(sender) {
  const earlier = state.notices.find(({ key }) => key === MISSED)?.people ?? [];
  const people = [...earlier.filter(({ id }) => id !== sender.id), sender];
  const title = people.length > 1 ? "Missed requests" : "Missed request";
  notify(title, "asked you to play.", { key: MISSED, people });
}

/** @param {number} id */
function remove(id) {
  update({ challenges: state.challenges.filter((challenge) => challenge.id !== id) });
}
