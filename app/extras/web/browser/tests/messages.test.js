/** @file A message lasts as long as its cause, and what ended during an absence is told. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */

/**
 * Ann's link can fail alone.
 * @param {TestContext} t
 */
async function annAndBo(t) {
  const server = await Server.start(t);
  const relay = await server.ownRelay(t);
  const ann = await Visitor.arrive(t, relay, "Ann");
  return { server, relay, ann, bo: await Guest.arrive(t, server, "Bo") };
}

test("the end of a request is told, through a lost link and until the next request", async (t) => {
  const { relay, ann, bo } = await annAndBo(t);
  const dropLink = async () => {
    relay.cut();
    await ann.sees("Reconnecting");
    relay.mend();
    await ann.page.locator("#outage:empty").waitFor({ state: "attached" });
    await ann.press("Refresh");
  };
  await ann.challenge("Bo");
  bo.send("reject", { challenge: (await bo.next("challenge")).challenge.id });
  await ann.popup("Bo rejected");
  await dropLink();
  await ann.popup("Bo rejected");

  await ann.challenge("Bo");
  await ann.sees("Waiting for Bo");
  assert.equal(await ann.page.getByRole("dialog").count(), 0);
  await dropLink();
  await ann.popup("Your request is over");

  await ann.challenge("Bo");
  await ann.sees("Waiting for Bo");
  await ann.page.reload();
  await ann.popup(/Your request is over.*Bo/);

  await ann.challenge("Bo");
  await ann.sees("Waiting for Bo");
  await ann.settles();
  await ann.button("Withdraw").press("Enter");
  await ann.button("Withdraw").waitFor({ state: "detached" });
  assert.equal(await ann.page.locator(".footing:focus").count(), 1);
});

test("Last result is the player's own, and the count is true whatever the search", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await ann.page.getByLabel("Search players").fill("bo");
  await ann.beat(bo);
  const cy = await Guest.arrive(t, server, "Cy");
  await ann.press("Back to lobby");
  await ann.sees("Players online 2");
  assert.equal(await ann.page.getByRole("radio").count(), 1);

  await bo.challenge("Cy");
  const game = await cy.accept();
  await ann.press("Watch Bo");
  await ann.sees("Watching");
  await ann.page.reload();
  await ann.sees("Watching");
  cy.send("leave", { game: game.id });
  await ann.popup("Cy left the game");
  await ann.press("Back to lobby");
  await ann.press("Last result");
  await ann.popup(/You won.*Rematch/);
});

test("a new name and a new season are told to a player whose link was down", async (t) => {
  const { server, relay, ann, bo } = await annAndBo(t);
  await ann.beat(bo);
  relay.cut();
  await ann.sees("Reconnecting");
  await server.askAsHost({ type: "rename", player: 1, name: "Anna" });
  await server.askAsHost({ type: "new_season" });
  relay.mend();
  await ann.acknowledge(/You had 1 point.*new season/);
  await ann.acknowledge("changed your name to Anna");
});

test("word that a tournament game has begun goes when that game ends", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await server.askAsHost({ type: "start_tournament", move_seconds: 600, minutes: 60 });
  await ann.press("Join");
  await ann.press("Play the computer");
  await ann.sees("Your turn");
  bo.send("join_tournament");
  await ann.popup("Your tournament game has begun");
  bo.send("leave", { game: (await bo.next("game")).game.id });
  await ann.popup("You won");
  assert.equal(await ann.page.innerText("#notices"), "");
});

test("a newcomer is told that the room is closed only for as long as it is", async (t) => {
  const server = await Server.start(t);
  await server.askAsHost({ type: "close", closed: true });
  const ann = await Visitor.open(await openProfile(t), server);
  await ann.signIn("Ann");
  await ann.sees("closed the room");
  await server.askAsHost({ type: "close", closed: false });
  await ann.page.locator("#sign-in-problem:empty").waitFor({ state: "attached" });
});

test("a new code whose answer is lost is made again, and outlasts a reload", async (t) => {
  const server = await Server.start(t);
  const profile = await openProfile(t);
  let codes = 0;
  await profile.routeWebSocket(/ws\/1/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      const isSecondCode = JSON.parse(String(message)).type === "code" && ++codes === 2;
      return isSecondCode ? socket.close() : socket.send(message);
    });
  });
  const ann = await Visitor.open(profile, server);
  await ann.signIn("Ann");
  for (const name of ["My code", "Get a code", "Done", "My code", "Get a new code"]) {
    await ann.press(name);
  }
  await ann.popup(/old code may have ended.*Write it down/);
  const code = await ann.page.innerText(".personal-code");
  await ann.page.reload();
  await ann.sees(code);
  const home = await Visitor.open(await openProfile(t), server);
  await home.comeBack(code);
  await home.seesLobby();
});

test("a tournament's notices end with it, and a player with no code is not sent for one", async (t) => {
  const { server, ann } = await annAndBo(t);
  await ann.press("Play the computer");
  await ann.sees("Your turn");
  await server.askAsHost({ type: "start_tournament", move_seconds: 60, minutes: 5, help: false });
  await ann.page.locator("#notices dialog").waitFor();
  await server.askAsHost({ type: "end_tournament" });
  await ann.page.locator("#notices dialog").waitFor({ state: "detached" });

  await server.askAsHost({ type: "sign_out", player: 1 });
  await ann.popup("Ask the host");
});
