/** @file What the lobby page does while its link is cut or the server cannot save. */

import assert from "node:assert/strict";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

/** @import {TestContext} from "node:test" */

/**
 * Ann, whose link can fail, is X against Bo.
 * @param {TestContext} t
 */
async function annAndBo(t) {
  const server = await Server.start(t);
  const relay = await server.ownRelay(t);
  const ann = await Visitor.arrive(t, relay, "Ann");
  const bo = await Guest.arrive(t, server, "Bo");
  await bo.challenge("Ann");
  await ann.press("Accept");
  await ann.sees("Your turn");
  return { server, relay, ann, bo };
}

test("a reconnect keeps the cursor, and opens no socket before the server answers", async (t) => {
  const { relay, ann, bo } = await annAndBo(t);
  await ann.page.keyboard.press("ArrowUp");
  relay.cut();
  await ann.sees("Reconnecting");
  relay.mend();
  await bo.next("back");
  await ann.page.locator("#outage:empty").waitFor({ state: "attached" });
  await ann.settles();
  await ann.page.keyboard.press("Enter");
  assert.deepEqual((await bo.next("moved")).cell, [0, 1]);
  assert.equal(relay.refusedSockets, 0);
});

test("with the link down, leaving shows at once and is sent later", async (t) => {
  const { relay, ann, bo } = await annAndBo(t);
  relay.cut();
  await ann.leave();
  await ann.seesLobby();
  assert(await ann.button("Play the computer").isDisabled());
  relay.mend();
  assert.equal((await bo.next("game_over")).game.result?.left, "X");
  await ann.press("Play the computer");
  await ann.sees("Your turn");
});

for (const fail of /** @type {const} */ (["cut", "silence"])) {
  test(`after a ${fail}, Sign out takes effect at once and for good`, async (t) => {
    const server = await Server.start(t);
    const [{ relay }, ann] = [server, await Visitor.arrive(t, server, "Ann")];
    relay[fail]();
    await ann.press("Sign out");
    await ann.sees("Who is playing?");
    await ann.signIn("Noor");
    relay.mend();
    await ann.seesLobby();
    assert.match(await ann.page.innerText("#account"), /^Noor/);
    assert.equal(await ann.page.getByRole("dialog").count(), 0);
  });
}

test("a watcher comes back to the game, or to its result", async (t) => {
  const server = await Server.start(t);
  const relay = await server.ownRelay(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Visitor.arrive(t, server, "Bo");
  const cy = await Visitor.arrive(t, relay, "Cy");
  await ann.startGame(bo, "Bo");
  await cy.press("Watch Ann");
  await cy.sees("Watching");
  await cy.page.reload();
  await takeTurns(bo, ann, "1 1, 2 1, 1 2, 2 2");
  await cy.cell("2 2", "O").waitFor();
  relay.cut();
  await bo.play("1 3");
  await bo.popup("You won");
  relay.mend();
  await cy.popup("Bo won and Ann lost");
});

test("a disk that fails gives one notice, and the move is played once it works", async (t) => {
  const { server, ann } = await annAndBo(t);
  const cy = await Visitor.arrive(t, server, "Cy");
  let reconnects = 0;
  cy.page.on("websocket", () => reconnects++);
  const lock = join(server.folder, "lobby", ".game.txt.lock");
  await rm(lock);
  await mkdir(lock);
  await ann.play("1 1");
  for (const visitor of [ann, cy]) await visitor.sees("The server cannot save");
  await cy.press("Scoreboard");
  await cy.seesScore("1 Cy 0 0 0 0 0 0");
  await rm(lock, { recursive: true });
  await ann.cell("1 1", "X").waitFor();
  for (const { page } of [ann, cy]) assert.equal(await page.getByRole("dialog").count(), 0);
  assert.equal(reconnects, 1);
});
