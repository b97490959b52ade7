/**
 * @file A listed pupil's marks must not pass to whoever picks the tablet up next. Unless they say
 * that the device is their own, only the tab keeps their token, and only while it is in use.
 */

import { openPopup } from "./popup.js";
import { state } from "./state.js";
import * as storage from "./storage.js";

/** Longer than a teacher talks, and shorter than the time to the class's next lesson. */
const UNUSED_MS = 60 * 60 * 1000;

export function hasExpired() {
  return Date.now() > (storage.thisTab().expires ?? Infinity);
}

/** The player has just signed in, or pressed something. */
export function noteUse() {
  if (!state.me || hasExpired()) return;
  const isShared = state.me.listed && !storage.tokens().includes(state.me.token);
  storage.updateTab({ expires: isShared ? Date.now() + UNUSED_MS : undefined });
}

/**
 * @param {string} token
 * @param {boolean} isOwn
 */
export function setOwnDevice(token, isOwn) {
  if (isOwn) storage.keepToken(token);
  else storage.forgetTokens([token]);
  noteUse();
}

/** @param {{name: string, token: string}} pupil */
export function askAboutDevice({ name, token }) {
  const isOwn = storage.tokens().includes(token);
  const now = isOwn
    ? `This browser remembers you, so anyone who uses it can play as ${name}.`
    : "This browser forgets you when you sign out, or after an hour unused.";
  openPopup({
    title: "Is this device your own?",
    text: `${now} If you lose your slip, ask the host for a new one.`,
    choices: [
      { label: "Yes, remember me", action: () => setOwnDevice(token, true), primary: isOwn },
      { label: "No, it is shared", action: () => setOwnDevice(token, false), primary: !isOwn },
    ],
  });
}
