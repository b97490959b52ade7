/**
 * @file A listed pupil's marks must not pass to whoever picks the tablet up next. Unless they say
 * that the device is their own, only the tab keeps their token, and only while it is in use.
 */

import { state } from "./state.js";
import * as storage from "./storage.js";

/** Longer than a teacher talks, and shorter than the time to the class's next lesson. */
const UNUSED_MS = 60 * 60 * 1000;

/** Whether this tab holds a listed pupil, on a device that is not their own. */
export function isShared() {
  return storage.thisTab().expires !== undefined;
}

export function hasExpired() {
  return Date.now() > (storage.thisTab().expires ?? Infinity);
}

/** The player has just signed in, or pressed something. */
export function noteUse() {
  if (!state.me || hasExpired()) return;
  const isBorrowed = state.me.listed && !storage.tokens().includes(state.me.token);
  storage.updateTab({ expires: isBorrowed ? Date.now() + UNUSED_MS : undefined });
}
