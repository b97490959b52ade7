/** @file Open challenges: a pop-up for each one received, in turn, and a line for each one sent. */

import { find, make } from "../dom.js";
import { isMe, myMark } from "./account.js";
import { announce, flag } from "./attention.js";
import { countdown } from "./countdown.js";
import * as link from "./link.js";
import { notify, openPopup } from "./popup.js";
import { onShow } from "./screens.js";
import * as words from "./words.js";

/** @import {Challenge} from "./protocol.js" */

/** @type {Record<string, string | undefined>} */
const TITLES = {
  rejected: "Request rejected",
  busy: "Player is busy",
  withdrawn: "Request withdrawn",
  expired: "Request expired",
};

/** @type {Map<number, HTMLElement>} */
const sent = new Map();

/**
 * Only the oldest is on screen, so a newcomer's pop-up never slides under a click on `Accept`.
 * @type {{challenge: Challenge, timer: HTMLElement, close?: () => void}[]}
 */
let received = [];

link.on("challenge", ({ challenge }) => {
  if (isMe(challenge.from.id)) return listSent(challenge);
  received.push({ challenge, timer: countdown(challenge.seconds) });
  askNext();
});

link.on("challenge_closed", ({ id, reason, by, message }) => {
  drop(id);
  if (!isMe(by) || reason === "expired") notify(TITLES[reason] ?? "Request closed", message);
});

link.on("game", ({ game }) => myMark(game) && dropAll());
link.on("lost", dropAll);
onShow("sign-in", dropAll);

/** @param {Challenge} challenge */
function listSent(challenge) {
  const text = `Waiting for ${challenge.to.name}: ${words.rules(challenge)}`;
  const withdraw = make("button", {}, "Withdraw");
  withdraw.addEventListener("click", () => link.send("withdraw", { challenge: challenge.id }));
  const line = make("li", {}, make("p", {}, text), countdown(challenge.seconds), withdraw);
  sent.set(challenge.id, line);
  find("sent", HTMLUListElement).append(line);
  line.scrollIntoView({ block: "nearest" });
  announce(`${text}.`);
}

function askNext() {
  const [next] = received;
  if (!next || next.close) return;
  const { id, from, rematch, x } = next.challenge;
  /** @param {"accept" | "reject"} type */
  const answer = (type) => () => {
    link.send(type, { challenge: id });
    drop(id);
  };
  const seat = isMe(x) ? "You would be X, and move first." : "You would be O, and move second.";
  next.close = openPopup({
    title: rematch ? `${from.name} wants a rematch` : `${from.name} wants to play`,
    text: `${words.rules(next.challenge)}. ${seat}`,
    extra: make("p", { class: "faint" }, "Expires in ", next.timer),
    choices: [
      { label: "Accept", action: answer("accept"), primary: true },
      { label: "Reject", action: answer("reject"), escape: true },
    ],
  });
  flag(`${from.name} wants to play`);
}

/** @param {number} id */
function drop(id) {
  sent.get(id)?.remove();
  sent.delete(id);
  const dropped = received.find(({ challenge }) => challenge.id === id);
  received = received.filter((other) => other !== dropped);
  if (dropped?.close) {
    dropped.close();
    flag(null);
  }
  askNext();
}

function dropAll() {
  // The newest go first, so that none of them is asked about on the way.
  const ids = [...sent.keys(), ...received.map(({ challenge }) => challenge.id)];
  ids.reverse().forEach(drop);
}
