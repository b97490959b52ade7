/** @file A player with no page, who fills the lobby or sits on the other side of the board. */

import { once } from "node:events";
import { WebSocket } from "ws";

/** @import {TestContext} from "node:test" */
/** @import {Game, Messages, Requests} from "../assets/lobby/protocol.js" */
/** @import {Server} from "./server.js" */

export class Guest {
  token = "";
  #socket;
  /** @type {{type: string}[]} */
  #unread = [];

  /** @param {WebSocket} socket */
  constructor(socket) {
    this.#socket = socket;
    socket.on("message", (data) => this.#unread.push(JSON.parse(String(data))));
    // The server may be killed.
    socket.on("error", () => socket.terminate());
  }

  /**
   * @param {TestContext} test
   * @param {Server} server
   * @param {string} name
   */
  static async arrive(test, server, name) {
    const socket = new WebSocket(`${server.url}ws/1`);
    const guest = new Guest(socket);
    test.after(() => socket.terminate());
    await once(socket, "open");
    guest.send("sign_in", { name });
    guest.token = (await guest.next("signed_in")).token;
    return guest;
  }

  /**
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Partial<Requests[Type]>} fields
   */
  send(type, fields = {}) {
    this.#socket.send(JSON.stringify({ type, ...fields }));
  }

  /** Drops the link, without signing out. */
  close() {
    this.#socket.terminate();
  }

  /**
   * The next message of this type. Those before it are dropped.
   * @template {keyof Messages} Type
   * @param {Type} type
   * @returns {Promise<Messages[Type]>}
   */
  async next(type) {
    for (;;) {
      if (this.#unread.length === 0) await once(this.#socket, "message");
      const message = this.#unread.shift();
      if (message?.type === type) return /** @type {any} */ (message);
    }
  }

  /**
   * @param {string} name
   * @param {Partial<Requests["challenge"]>} terms
   */
  async challenge(name, terms = {}) {
    this.send("list_players", { search: name });
    this.send("challenge", { player: (await this.next("players")).players[0].id, ...terms });
    return (await this.next("challenge")).challenge.id;
  }

  /** Accepts the next request, and so is X. */
  async accept() {
    this.send("accept", { challenge: (await this.next("challenge")).challenge.id });
    return (await this.next("game")).game;
  }

  /**
   * Waits for this move's turn, and plays it.
   * @param {Game} game
   * @param {number} number
   * @param {string} place Row and column from 1, as in `1 3`.
   */
  async play(game, number, place) {
    while (number > 0 && (await this.next("moved")).number !== number - 1);
    const [row, column] = place.split(" ").map(Number);
    this.send("move", { game: game.id, number, cell: [row - 1, column - 1] });
  }
}
