/** @file Open challenges: a pop-up for each one received, in turn, and a line for each one sent. */

import { find, make } from "../dom.js";
import { onPress } from "../presses.js";
import { isMe, myMark, onSignOut } from "./account.js";
import { announce, setTitlePrefix } from "./announcer.js";
import { countdown } from "./countdown.js";
import * as link from "./link.js";
import { findNotice, notify } from "./notices.js";
import { openPopup } from "./popup.js";
import { request } from "./request.js";
import * as words from "./words.js";

/** @import {Challenge} from "./protocol.js" */

const TITLES = new Map([
  ["rejected", "Request rejected"],
  ["busy", "Player is busy"],
  ["expired", "Request expired"],
]);

/** The key of the one notice about all the requests that closed before they were answered. */
const MISSED = "missed requests";
const MAX_MISSED_NAMES = 5;

/** @type {Map<number, HTMLElement>} */
const sent = new Map();

/**
 * Only the oldest is on screen, so a newcomer's pop-up never slides under a click on `Accept`.
 * @type {{challenge: Challenge, timer: HTMLElement, close?: () => void}[]}
 */
let received = [];

/** @type {string[]} Whom that notice names. */
let missed = [];

link.on("challenge", ({ challenge }) => {
  if (isMe(challenge.from.id)) return listSent(challenge);
  received.push({ challenge, timer: countdown(challenge.seconds) });
  askNext();
});

link.on("challenge_closed", ({ id, reason, by, message }) => {
  const sender = received.find(({ challenge }) => challenge.id === id)?.challenge.from;
  remove(id);
  if (sender && reason !== "rejected") noteMissed(sender.name);
  else if (!isMe(by)) notify(TITLES.get(reason) ?? "Request closed", message);
});

link.on("game", ({ game }) => myMark(game) && removeAll());
link.on("lost", removeAll);
onSignOut(() => (missed = []));

/** @param {Challenge} challenge */
function listSent(challenge) {
  const text = `Waiting for ${challenge.to.name}: ${words.rules(challenge)}`;
  const withdraw = make("button", {}, "Withdraw");
  onPress(withdraw, () => request("withdraw", { challenge: challenge.id }));
  const line = make("li", {}, make("p", {}, text), countdown(challenge.seconds), withdraw);
  sent.set(challenge.id, line);
  find("sent", HTMLUListElement).append(line);
  announce(`${text}.`);
}

function askNext() {
  const [next] = received;
  if (!next || next.close) return;
  const { id, from, rematch, x } = next.challenge;
  /** @param {"accept" | "reject"} type */
  const answer = (type) => async () => {
    await request(type, { challenge: id });
    remove(id);
  };
  const seat = isMe(x) ? "You would be X, and move first." : "You would be O, and move second.";
  next.close = openPopup({
    interrupts: true,
    title: rematch ? `${from.name} wants a rematch` : `${from.name} wants to play`,
    text: `${words.rules(next.challenge)}, ${words.clock(next.challenge.move_seconds)}. ${seat}`,
    extra: make("p", { class: "faint" }, "Expires in ", next.timer),
    choices: [
      { label: "Accept", action: answer("accept"), needs: "disk", primary: true },
      { label: "Reject", action: answer("reject"), escape: true },
    ],
  });
  setTitlePrefix(`${from.name} wants to play`);
}

/** @param {string} name */
function noteMissed(name) {
  missed = [...new Set([...(findNotice(MISSED) ? missed : []), name])];
  const names = missed.length > MAX_MISSED_NAMES ? `${missed.length} players` : words.list(missed);
  const title = missed.length > 1 ? "Missed requests" : "Missed request";
  notify(title, `${names} asked you to play.`, MISSED);
}

/** @param {number} id */
function remove(id) {
  sent.get(id)?.remove();
  sent.delete(id);
  const removed = received.find(({ challenge }) => challenge.id === id);
  received = received.filter((other) => other !== removed);
  if (removed?.close) {
    removed.close();
    setTitlePrefix(null);
  }
  askNext();
}

function removeAll() {
  // The newest go first, so that none of them is asked about on the way.
  const ids = [...sent.keys(), ...received.map(({ challenge }) => challenge.id)];
  ids.reverse().forEach(remove);
}
