/** @file Every screen follows the server: after a rename, a new season, an outage or a reload. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */

const BO = 2;

/** @param {TestContext} t */
async function annAndBo(t) {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  return { server, ann, bo: await Guest.arrive(t, server, "Bo") };
}

test("a result, a review and an open request follow a rename and a removal", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await ann.beat(bo);
  await server.askAsHost({ type: "rename", player: BO, name: "Bob" });
  await ann.popup("Ann won and Bob lost");
  await ann.press("Review");
  await server.askAsHost({ type: "rename", player: BO, name: "Rob" });
  await ann.sees("Ann (X) and Rob (O)");
  await ann.press("Close");

  await ann.challenge("Rob");
  await bo.challenge("Ann", { rows: 5 });
  await ann.popup("Rob wants to play");
  await server.askAsHost({ type: "rename", player: BO, name: "Robin" });
  await ann.popup("Robin wants to play");
  await ann.sees("Waiting for Robin");
  await server.askAsHost({ type: "remove", player: BO });
  await ann.press("Last result");
  for (const reload of [false, true]) {
    if (reload) await ann.page.reload();
    await ann.popup("Your opponent is no longer in the lobby");
    assert.equal(await ann.button("Rematch").count(), 0);
  }
});

test("a new season is told of, and takes the points and the last result", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await ann.beat(bo);
  await server.askAsHost({ type: "new_season" });
  await ann.acknowledge("A new season has begun");
  assert.equal(await ann.page.innerText("#my-points"), "0 points");
  assert.equal(await ann.button("Last result").or(ann.button("Review")).count(), 0);
});

test("a tournament's result keeps its waiting line over a reload, and follows the end", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await server.askAsHost({ type: "start_tournament", move_seconds: 600, minutes: 60 });
  await ann.press("Join");
  await ann.sees("Waiting for your next opponent");
  server.relay.cut();
  await ann.sees("Reconnecting");
  server.relay.mend();
  await ann.page.locator("#outage:empty").waitFor({ state: "attached" });
  await ann.sees("Waiting for your next opponent");

  const cy = await Guest.arrive(t, server, "Cy");
  bo.close();
  cy.send("join_tournament");
  cy.send("leave", { game: (await cy.next("game")).game.id });
  await ann.popup("Your next game starts by itself");
  await ann.page.reload();
  await ann.popup("Your next game starts by itself");
  await server.askAsHost({ type: "end_tournament" });
  await ann.popup("The tournament is over");
  assert.equal(await ann.button("Pause").count(), 0);
});

test("only the countdown that ends first is shown, and none runs with the server down", async (t) => {
  const server = await Server.start(t);
  const profile = await openProfile(t);
  await profile.clock.install();
  const ann = await Visitor.open(profile, server);
  await ann.signIn("Ann");
  await ann.seesLobby();
  const bo = await Guest.arrive(t, server, "Bo");
  await bo.challenge("Ann", { move_seconds: 600 });
  await ann.press("Accept");
  await ann.sees(/^\d+:\d\d$/);
  bo.close();
  await ann.sees(/Bo\s+is away: \d+\ss/);
  assert.equal((await ann.page.innerText("#game")).match(/\d\ss\b|\d:\d\d/g)?.length, 1);

  await server.kill();
  await ann.sees("Reconnecting");
  const before = await ann.page.innerText("#game");
  await profile.clock.runFor(3000);
  assert.equal(await ann.page.innerText("#game"), before);
});

test("a player who comes back in a new tab is told what became of the game", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await bo.challenge("Ann");
  await ann.press("Accept");
  const { game } = await bo.next("game");
  await ann.page.close();
  await bo.next("away");
  bo.send("leave", { game: game.id });
  await bo.next("game_over");
  const later = await Visitor.open(ann.page.context(), server);
  await later.press("Continue as Ann 0 points");
  await later.popup(/Bo left the game.*while you were away/);
});

test("Connect says why it waits, and Rematch works after leaving", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await ann.beat(bo);
  assert.equal(await ann.page.locator("dialog .primary").innerText(), "Rematch");
  await ann.press("Back to lobby");
  await ann.challenge("Bo");
  await ann.sees("You have asked Bo");
  assert(await ann.button("Connect").isDisabled());
  await bo.accept();
  await ann.leave();
  await bo.next("game_over");
  await ann.press("Last result");
  await ann.popup("You left the game");
  await ann.press("Rematch");
  assert((await bo.next("challenge")).challenge.rematch);
  bo.close();
  await ann.acknowledge("Bo was away");
});
