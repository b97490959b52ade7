/**
 * @file WebKitGTK on a virtual screen, driven by WebDriver. The tests need only a few of its
 * commands, so they are sent as plain HTTP.
 */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { findOnPath } from "./programs.js";
import { TIMEOUT_MS } from "./server.js";

/** @import {AddressInfo} from "node:net" */
/** @import {TestContext} from "node:test" */

const POLL_MS = 50;

export class WebKit {
  #session;

  /** @param {string} session Its address at the driver. */
  constructor(session) {
    this.#session = session;
  }

  /**
   * A browser that lasts as long as the test.
   * @param {TestContext} test
   */
  static async start(test) {
    const screen = spawn(findOnPath("Xvfb"), ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    const driver = spawn(findOnPath("WebKitWebDriver"), [`--port=${port}`, "--host=127.0.0.1"], {
      env: { ...process.env, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
      stdio: "ignore",
    });
    // The browser ends with its screen.
    test.after(() => [driver, screen].forEach((program) => program.kill()));
    const address = `http://127.0.0.1:${port}`;
    await until("the driver", () => fetch(`${address}/status`).catch(() => null));
    const { sessionId } = await post(`${address}/session`, { capabilities: {} });
    return new WebKit(`${address}/session/${sessionId}`);
  }

  /** @param {string} url */
  open(url) {
    return post(`${this.#session}/url`, { url });
  }

  /**
   * Runs a function's body in the page.
   * @param {string} script
   * @param {unknown[]} args
   */
  run(script, ...args) {
    return post(`${this.#session}/execute/sync`, { script, args });
  }

  /** @param {string} text */
  sees(text) {
    return until(text, () =>
      this.run("return document.body?.innerText.includes(arguments[0])", text),
    );
  }

  /** @param {string} selector */
  async click(selector) {
    await post(`${await this.#find(selector)}/click`, {});
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  async type(selector, text) {
    await post(`${await this.#find(selector)}/value`, { text });
  }

  /**
   * Waits until the control shows and takes presses, and gives its address at the driver.
   * @param {string} selector
   */
  async #find(selector) {
    const ready = `${selector}:not([aria-disabled=true], [data-settling], [data-settling] *)`;
    const script = "return [...document.querySelectorAll(arguments[0])].find((e) => e.offsetWidth)";
    const element = await until(selector, () => this.run(script, ready));
    return `${this.#session}/element/${Object.values(element)[0]}`;
  }
}

/** The driver cannot take port 0, and would not say which port it got. */
async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

/**
 * @param {string} url
 * @param {object} body
 */
async function post(url, body) {
  const reply = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await reply.json();
  assert(reply.ok, `${url}: ${value?.error} ${value?.message}`);
  return value;
}

/**
 * @template Found
 * @param {string} what
 * @param {() => Promise<Found>} look
 */
async function until(what, look) {
  const deadline = performance.now() + TIMEOUT_MS;
  for (;;) {
    const found = await look();
    if (found) return found;
    assert(performance.now() < deadline, `gave up waiting for ${what}`);
    await setTimeout(POLL_MS);
  }
}
