/** @file The real binary, serving on a free port of loopback from a scratch folder. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Relay } from "./relay.js";

/** @import {ChildProcess} from "node:child_process" */
/** @import {TestContext} from "node:test" */

export const BINARY =
  process.env.TICTACTOE ??
  fileURLToPath(new URL("../../../../../target/debug/tictactoe", import.meta.url));

/** Only a test that is going to fail waits this long. */
export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);

export class Server {
  /** The lobby's address, which a restart does not change. */
  url = "";
  relay = new Relay(() => this.#port);
  /** @type {number | null} */
  #port = null;
  /** @type {ChildProcess | undefined} */
  #process;

  #command;

  /**
   * @param {string} folder
   * @param {string[]} command
   */
  constructor(folder, command) {
    this.#command = command;
    this.folder = folder;
  }

  /**
   * A server that lasts as long as the test.
   * @param {TestContext} test
   * @param {string[]} options More for its command line.
   */
  static start(test, ...options) {
    return Server.#start(test, ["serve", ...options]);
  }

  /**
   * @param {TestContext} test
   * @param {string} className
   * @param {string[]} options
   */
  static startLesson(test, className, ...options) {
    return Server.#start(test, ["lesson", className, "--no-open", ...options]);
  }

  /**
   * @param {TestContext} test
   * @param {string[]} command
   */
  static async #start(test, command) {
    const server = new Server(await mkdtemp(join(tmpdir(), "tictactoe-")), command);
    test.after(async () => {
      await server.kill();
      server.relay.close();
      await rm(server.folder, { recursive: true });
    });
    await server.relay.open();
    server.url = server.relay.url;
    await server.run();
    return server;
  }

  /**
   * Another way to the server, for a visitor whose link fails alone.
   * @param {TestContext} test
   */
  async ownRelay(test) {
    const relay = new Relay(() => this.#port);
    await relay.open();
    test.after(() => relay.close());
    return relay;
  }

  get #saves() {
    const [command, className] = this.#command;
    return command === "lesson" ? join(this.folder, "classes", className) : this.folder;
  }

  get lobbyFolder() {
    return join(this.#saves, "lobby");
  }

  /** A fresh link from `tictactoe host`, by way of the relay. */
  hostUrl() {
    const printed = String(execFileSync(BINARY, ["host", "--dir", this.#saves], { stdio: "pipe" }));
    return `${this.url}${printed.match(/host#\S+/)?.[0]}`;
  }

  /**
   * Lists these pupils, and gives their codes.
   * @param {string[]} names
   */
  async list(...names) {
    /** @type {{players: {code: string}[]}} */
    const { players } = await this.askAsHost({ type: "add_players", names });
    return players.map(({ code }) => code);
  }

  /**
   * Ends this lesson's server, and starts another class's at the same address.
   * @param {string} className
   */
  async changeClass(className) {
    await this.kill();
    this.#command = ["lesson", className, "--no-open"];
    await this.run();
  }

  /** @param {{type: string} & Record<string, unknown>} request */
  async askAsHost(request) {
    const key = await readFile(join(this.lobbyFolder, "host.key"), "utf8");
    const headers = { Authorization: `Bearer ${key.trim()}` };
    const body = JSON.stringify(request);
    const reply = await fetch(`${this.url}host/api`, { method: "POST", headers, body });
    const answer = await reply.text();
    assert(reply.ok, answer);
    return JSON.parse(answer);
  }

  async run() {
    const args = [...this.#command, "--listen", "127.0.0.1:0", "--dir", this.folder];
    const child = spawn(BINARY, args, {
      env: { ...process.env, TICTACTOE_LOG: "warn" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      this.#port = Number(new URL(line.slice(line.indexOf("http://"))).port);
      return;
    }
    throw new Error("the server ended without printing its address");
  }

  /** `kill -9`. */
  async kill() {
    this.#port = null;
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
