/** @file The real binary, serving on a free port of loopback from a scratch folder. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Relay } from "./relay.js";

/** @import {ChildProcess} from "node:child_process" */
/** @import {TestContext} from "node:test" */

export const BINARY =
  process.env.TICTACTOE ??
  fileURLToPath(new URL("../../../target/debug/tictactoe", import.meta.url));

/** Only a test that is going to fail waits this long. */
export const PATIENCE_MS = 60_000;

export class Server {
  /** The lobby's address, which a restart does not change. */
  url = "";
  relay = new Relay();
  /** @type {ChildProcess | undefined} */
  #process;

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /**
   * A server that lasts as long as the test.
   * @param {TestContext} test
   */
  static async start(test) {
    const server = new Server(await mkdtemp(join(tmpdir(), "tictactoe-")));
    test.after(async () => {
      await server.kill();
      server.relay.close();
      await rm(server.folder, { recursive: true });
    });
    server.url = await server.relay.open();
    await server.run();
    return server;
  }

  async run() {
    const child = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0", "--dir", this.folder], {
      env: { ...process.env, TICTACTOE_LOG: "warn" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      this.relay.target = Number(new URL(line.slice(line.indexOf("http://"))).port);
      return;
    }
    throw new Error("the server ended without printing its address");
  }

  /** `kill -9`. */
  async kill() {
    this.relay.target = null;
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
