/**
 * @file The network between the clients and the server. It keeps one address while the server
 * comes and goes on whatever port is free, and it can be cut, or lose everything without a word.
 */

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** @import {AddressInfo, Socket} from "node:net" */

export class Relay {
  url = "";
  /** How many WebSockets have been tried while the link was cut. */
  refusedSockets = 0;
  #isCut = false;
  #target;
  /** @type {Set<Socket>} */
  #sockets = new Set();
  #listener = createServer({ noDelay: true }, (client) => this.#carry(client));

  /** @param {() => number | null} target The server's port, while there is a server. */
  constructor(target) {
    this.#target = target;
  }

  async open() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${/** @type {AddressInfo} */ (this.#listener.address()).port}/`;
  }

  /** The connections that are open stay open, but carry nothing more. */
  silence() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  /** Ends every connection, and each new one until {@link mend}. */
  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isCut = false;
  }

  close() {
    this.#listener.close();
    this.cut();
  }

  /** @param {Socket} client */
  #carry(client) {
    const port = this.#target();
    if (port === null || this.#isCut) return this.#refuse(client);
    const server = connect({ host: "127.0.0.1", port, noDelay: true });
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      this.#sockets.add(from);
      from.pipe(to);
      from.on("error", () => to.destroy());
      from.on("close", () => this.#sockets.delete(from));
    }
  }

  /** @param {Socket} client */
  #refuse(client) {
    client.on("error", () => client.destroy());
    client.once("data", (request) => {
      if (String(request).startsWith("GET /ws/")) this.refusedSockets++;
      client.destroy();
    });
  }
}
