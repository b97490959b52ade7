/** @file The binary in a real terminal: a tmux of the test's own, on a private socket. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { BINARY, TIMEOUT_MS } from "./server.js";

/** @import {TestContext} from "node:test" */

const BETWEEN_LOOKS_MS = 50;

export class Terminal {
  #folder;

  /** @param {string} folder Holds the socket, and the tokens that `join` keeps. */
  constructor(folder) {
    this.#folder = folder;
  }

  /**
   * Runs the binary on a screen of 80x24, for as long as the test lasts.
   * @param {TestContext} test
   * @param {string[]} args
   */
  static async open(test, args) {
    const folder = await mkdtemp(join(tmpdir(), "tictactoe-"));
    const terminal = new Terminal(folder);
    test.after(async () => {
      await terminal.#tmux("kill-server");
      // The program may still be ending, and writing there.
      await rm(folder, { recursive: true, force: true, maxRetries: 10 });
    });
    // A program that fails leaves its last words on the screen, for the test's report.
    const stay = ["set-option", "-g", "remain-on-exit", "on", ";"];
    await terminal.#tmux(...stay, "new-session", "-d", "-x", "80", "-y", "24", BINARY, ...args);
    return terminal;
  }

  /**
   * Waits until the screen shows `text`.
   * @param {string} text
   */
  async sees(text) {
    const deadline = Date.now() + TIMEOUT_MS;
    for (;;) {
      const { stdout: screen } = await this.#tmux("capture-pane", "-p");
      if (screen.includes(text)) return;
      assert(Date.now() < deadline, `never saw ${text} on:\n${screen}`);
      await pause(BETWEEN_LOOKS_MS);
    }
  }

  /** @param {string} key A character, or tmux's name for a key. */
  async press(key) {
    await this.#tmux("send-keys", key);
  }

  /** @param {string[]} command */
  #tmux(...command) {
    const own = ["-u", "-f", "/dev/null", "-S", join(this.#folder, "tmux")];
    const env = { ...process.env, XDG_STATE_HOME: this.#folder };
    return promisify(execFile)("tmux", [...own, ...command], { env });
  }
}
