/** @file The search box and the page buttons of a list that the server holds. */

import { find } from "../dom.js";

/** @import {Page, PageRequest} from "./protocol.js" */

/** Fast typing or a held key must stay under the server's limit on messages. */
const REQUEST_GAP_MS = 150;

export class PagedList {
  #request;
  #limit;
  #search;
  #pager;
  #range;
  #previous;
  #next;
  #offset = 0;
  #isThrottled = false;
  #wantedAgain = false;

  /**
   * @param {string} name What the ids of the list's controls begin with.
   * @param {number} limit The rows on a page.
   * @param {(page: PageRequest) => void} request Asks the server.
   */
  constructor(name, limit, request) {
    this.#request = request;
    this.#limit = limit;
    this.#search = find(`${name}-search`, HTMLInputElement);
    this.#pager = find(`${name}-pager`, HTMLElement);
    this.#range = find(`${name}-range`, HTMLElement);
    this.#previous = find(`${name}-previous`, HTMLButtonElement);
    this.#next = find(`${name}-next`, HTMLButtonElement);
    this.#search.addEventListener("input", () => this.#turnTo(0));
    this.#previous.addEventListener("click", () => this.#turnBy(-limit));
    this.#next.addEventListener("click", () => this.#turnBy(limit));
  }

  /** What is searched for. */
  search() {
    return this.#search.value.trim();
  }

  /** Asks for the page that is wanted, now or very soon. */
  refresh() {
    this.#wantedAgain = this.#isThrottled;
    if (this.#isThrottled) return;
    this.#request({ search: this.search(), offset: this.#offset, limit: this.#limit });
    this.#isThrottled = true;
    setTimeout(() => {
      this.#isThrottled = false;
      if (this.#wantedAgain) this.refresh();
    }, REQUEST_GAP_MS);
  }

  /** Goes back to the first page of the whole list, without asking for it. */
  reset() {
    [this.#search.value, this.#offset, this.#wantedAgain] = ["", 0, false];
    this.showRange({ search: "", offset: 0, total: 0 });
  }

  /** @param {Page} page The page that has arrived. */
  showRange({ offset, total }) {
    // A list that has shrunk is answered with its last page.
    if (this.#offset >= total) this.#offset = offset;
    const end = Math.min(offset + this.#limit, total);
    this.#pager.hidden = offset === 0 && end === total;
    this.#range.textContent = `${offset + 1}–${end} of ${total}`;
    this.#previous.disabled = offset === 0;
    this.#next.disabled = end === total;
  }

  /** @param {number} rows */
  #turnBy(rows) {
    this.#turnTo(this.#offset + rows);
    // The search box stands just above the list's first row.
    this.#search.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} offset */
  #turnTo(offset) {
    this.#offset = Math.max(0, offset);
    this.refresh();
  }
}
