/**
 * @file What lets the host's page or the projector in. A link that works once is swapped for it, so
 * the browser's history holds nothing that works. It outlives a reload, but not its tab.
 */

import { fetchWithin } from "./http.js";
import { onReturn, read, wasClosed, write } from "./tab.js";

/** @import {GuardedPage} from "./lobby/protocol.js" */

/** A link cannot be used again, so its answer is worth a long wait. */
const TIMEOUT_MS = 30_000;

export class Pass {
  /** Why the last link was refused. */
  refusal = "";
  #page;
  #secret = "";
  #link = "";
  #swapping = Promise.resolve();

  /** @param {GuardedPage} page */
  constructor(page) {
    this.#page = page;
    this.#restore();
    onReturn(() => {
      this.#restore();
      document.body.hidden = true;
      location.reload();
    });
  }

  /** @returns {Record<string, string>} */
  headers() {
    return this.#secret ? { Authorization: `Bearer ${this.#secret}` } : {};
  }

  /** Whether the server has anything of this page's to judge. */
  isEmpty() {
    return !this.#secret && !this.#link;
  }

  /** @param {string} secret */
  set(secret) {
    this.#secret = secret;
    write("sessionStorage", `tictactoe.pass ${this.#page}`, secret);
  }

  /** Takes a link out of the address bar, for the next {@link swap}. */
  takeLink() {
    if (location.hash.length > 1) this.#link = location.hash.slice(1);
    history.replaceState(null, "", location.pathname + location.search);
  }

  /**
   * Swaps a link for a pass. If it is refused, the tab keeps the pass that it has. If no answer
   * comes, the next call tries again.
   * @param {string} [link] One that was typed.
   */
  swap(link) {
    this.#link = link ?? this.#link;
    return (this.#swapping = this.#swapping.then(() => this.#send(this.#link)));
  }

  /** @param {string} link */
  async #send(link) {
    if (!link) return;
    const options = { method: "POST", body: JSON.stringify({ link }) };
    const reply = await fetchWithin(TIMEOUT_MS, `${this.#page}/pass`, options);
    const answer = reply && reply.status < 500 && (await reply.json().catch(() => null));
    if (!answer) return;
    if (this.#link === link) this.#link = "";
    this.refusal = answer.message ?? "";
    if (answer.pass) this.set(answer.pass);
  }

  #restore() {
    const stored = read("sessionStorage", `tictactoe.pass ${this.#page}`);
    this.set(typeof stored === "string" && !wasClosed() ? stored : "");
  }
}
