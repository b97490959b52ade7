/** @file A person at the lobby page, who finds things by their visible names and roles. */

import assert from "node:assert/strict";
import { openProfile } from "./chromium.js";

/** @import {TestContext} from "node:test" */
/** @import {BrowserContext, BrowserContextOptions, Locator, Page} from "playwright-core" */
/** @import {Guest} from "./guest.js" */

/** @typedef {{url: string}} Address A server, or a relay to one. */

export class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Opens the lobby in a new tab.
   * @param {BrowserContext} profile
   * @param {Address} server
   */
  static async open(profile, server) {
    const page = await profile.newPage();
    await page.goto(server.url);
    return new Visitor(page);
  }

  /**
   * Signs in from a browser of their own.
   * @param {TestContext} test
   * @param {Address} server
   * @param {string} name
   * @param {BrowserContextOptions} [options]
   */
  static async arrive(test, server, name, options) {
    const visitor = await Visitor.open(await openProfile(test, options), server);
    await visitor.signIn(name);
    await visitor.seesLobby();
    return visitor;
  }

  /** @param {string} name */
  async signIn(name) {
    await this.page.getByLabel("Nickname").fill(name);
    await this.press("Sign in");
  }

  /** @param {string} code */
  async useCode(code) {
    await this.page.getByLabel("Personal code").fill(code);
    await this.press("Sign in");
  }

  /**
   * Signs in with a code, in a lobby that opens on the nickname.
   * @param {string} code
   */
  async comeBack(code) {
    await this.press("I have a personal code");
    await this.useCode(code);
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name */
  press(name) {
    return this.button(name).click();
  }

  /** Waits until every control on the page takes presses. */
  async settles() {
    await this.page.locator("[data-settling]").first().waitFor({ state: "detached" });
  }

  /** Starts practice at the best level, whose forced replies a test can count on. */
  async playTheBest() {
    await this.page.getByLabel("Level").selectOption("10");
    await this.press("Play the computer");
  }

  /** Leaves a scored game. */
  async leave() {
    await this.press("Leave game");
    await this.press("Leave");
  }

  /** @param {string} name */
  async challenge(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
    await this.press("Connect");
  }

  /**
   * Challenges `other`, who accepts and so is X.
   * @param {Visitor} other
   * @param {string} name
   */
  async startGame(other, name) {
    await this.challenge(name);
    await other.press("Accept");
    await this.button("Leave game").waitFor();
  }

  /**
   * Is challenged by `other`, and wins in five moves. The result stays open.
   * @param {Guest} other
   */
  async beat(other) {
    await other.challenge(await this.page.innerText("#my-name"));
    await this.press("Accept");
    const { game } = await other.next("game");
    for (const column of [1, 2]) {
      await this.play(`1 ${column}`);
      await other.play(game, 2 * column - 1, `2 ${column}`);
    }
    await this.play("1 3");
    await other.next("game_over");
    await this.popup("You won");
  }

  /**
   * @param {string} place Row and column from 1, as in `1 3`.
   * @param {string} content
   */
  cell(place, content = "empty") {
    const [row, column] = place.split(" ");
    return this.button(`row ${row}, column ${column}, ${content}`);
  }

  /**
   * Waits for this player's turn, and plays.
   * @param {string} place
   */
  play(place) {
    return this.cell(place).click();
  }

  /** @param {string | RegExp} text */
  sees(text) {
    const shown = this.page.locator("body > :not(#announcements)").getByText(text);
    return shown.filter({ visible: true }).first().waitFor();
  }

  /**
   * Fails unless all of this is in the window, with no scrolling.
   * @param {Locator} locator
   */
  async hasInView(locator) {
    await locator.waitFor();
    const [box, size] = [await locator.boundingBox(), this.page.viewportSize()];
    assert(
      box && size && box.y >= 0 && box.y + box.height <= size.height + 1,
      `${locator}: ${box?.y}`,
    );
  }

  seesLobby() {
    return this.page.locator("#lobby").waitFor();
  }

  /**
   * Waits for a pop-up that holds this text.
   * @param {string | RegExp} text
   */
  async popup(text) {
    const popup = this.page.getByRole("dialog").filter({ hasText: text });
    await popup.waitFor();
    return popup;
  }

  /**
   * Waits for a pop-up that only tells, and closes it.
   * @param {string | RegExp} text
   */
  async acknowledge(text) {
    await (await this.popup(text)).getByRole("button").click();
  }

  /**
   * Waits until the open scoreboard has this row: rank, name, points, and the five counts.
   * @param {string} name
   */
  seesScore(name) {
    return this.page.getByRole("row", { name, exact: true }).waitFor();
  }
}

/**
 * Plays these moves in turn.
 * @param {Visitor} first
 * @param {Visitor} second
 * @param {string} moves As in `1 1, 2 2`.
 */
export async function takeTurns(first, second, moves) {
  for (const [number, place] of moves.split(", ").entries()) {
    await (number % 2 === 0 ? first : second).play(place);
  }
}
