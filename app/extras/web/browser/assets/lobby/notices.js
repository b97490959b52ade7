/**
 * @file Messages that only tell. The newest stands above the screen in a row of its own, so it
 * covers nothing and never takes the focus. The others wait behind it.
 */

import { find, make, setText } from "../dom.js";
import { announce } from "./announcer.js";
import { asNow, onDraw, state, update } from "./state.js";
import * as words from "./words.js";

/** @import {Person} from "./protocol.js" */
/** @import {Notice} from "./state.js" */

const MAX_KEPT = 3;
const MAX_NAMES = 5;

const heading = make("strong");
const body = make("span");
const button = make("button");
const dialog = make(
  "dialog",
  { open: "", class: "card notice" },
  make("p", {}, heading, " ", body),
  button,
);

/**
 * @param {string} title
 * @param {string} text
 * @param {{key?: string, people?: Person[]}} options As in a {@link Notice}.
 */
export function notify(title, text, { people = [], key = text + people[0]?.id } = {}) {
  const notice = { key, title, people, text };
  const others = state.notices.filter((other) => other.key !== key);
  update({ notices: [...others, notice].slice(-MAX_KEPT) });
  announce(`${title}. ${sentence(notice)}`);
}

/**
 * Takes back the notices whose cause has ended.
 * @param {string} prefix What their keys begin with.
 */
export function dropNotices(prefix) {
  update({ notices: state.notices.filter(({ key }) => !key.startsWith(prefix)) });
}

button.addEventListener("click", () => update({ notices: state.notices.slice(0, -1) }));

onDraw(() => {
  const notice = state.notices.at(-1);
  if (!notice) return dialog.remove();
  dialog.setAttribute("aria-label", notice.title);
  setText(heading, notice.title);
  setText(body, sentence(notice));
  setText(button, state.notices.length > 1 ? `OK (${state.notices.length - 1} more)` : "OK");
  if (!dialog.isConnected) find("notices", HTMLElement).append(dialog);
});

/** @param {Notice} notice */
function sentence({ people, text }) {
  if (people.length === 0) return text;
  if (people.length > MAX_NAMES) return `${people.length} players ${text}`;
  // The list of players also has the names that were changed while the link was down.
  const latest = people.map((one) => state.players?.players.find(({ id }) => id === one.id) ?? one);
  return `${words.list(latest.map((person) => asNow(person).name))} ${text}`;
}
