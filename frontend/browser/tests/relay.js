/**
 * @file The network between the clients and the server. It keeps one address while the server
 * comes and goes on whatever port is free, and it can lose everything without a word.
 */

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** @import {AddressInfo, Socket} from "node:net" */

export class Relay {
  /** @type {number | null} The server's port, while there is a server. */
  target = null;
  /** @type {Set<Socket>} */
  #sockets = new Set();
  #listener = createServer({ noDelay: true }, (client) => this.#carry(client));

  /** Starts listening, and returns the address. */
  async open() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${/** @type {AddressInfo} */ (this.#listener.address()).port}/`;
  }

  /** The connections that are open stay open, but carry nothing more. */
  silence() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  close() {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** @param {Socket} client */
  #carry(client) {
    if (this.target === null) return void client.destroy();
    const server = connect({ host: "127.0.0.1", port: this.target, noDelay: true });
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
}
