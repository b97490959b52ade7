/** @file A pupil on the class list: slips, shared tablets, the pause, and no help. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { checkLayout } from "./layout.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/**
 * Lists these pupils, and gives the address in each one's QR code.
 * @param {Server} server
 * @param {string[]} names
 * @returns {Promise<{url: string, code: string}[]>}
 */
async function slips(server, ...names) {
  /** @type {{players: {code: string}[]}} */
  const { players } = await server.askAsHost({ type: "add_players", names });
  return players.map(({ code }) => ({ url: `${server.url}#code=${code}`, code }));
}

test("on a shared tablet, the next pupil cannot go on as the last", async (t) => {
  const server = await Server.start(t);
  const [ann, bo] = await slips(server, "Ann", "Bo");
  const profile = await openProfile(t, PHONE);
  await profile.clock.install();
  const tablet = await Visitor.open(profile, ann);
  await tablet.sees("Ann");
  assert.equal(tablet.page.url(), server.url);

  await tablet.page.goto(bo.url);
  await tablet.page.locator("#my-name", { hasText: "Bo" }).waitFor();
  assert.equal(tablet.page.url(), server.url);
  await tablet.page.reload();
  await tablet.seesLobby();
  assert.equal(await tablet.page.evaluate(() => localStorage.getItem("tictactoe.tokens")), null);

  await profile.clock.fastForward("01:01:00");
  await tablet.sees("not used for an hour");
  await tablet.page.reload();
  await tablet.sees("Who is playing?");
});

test("a pupil's own device remembers them, until they say that it is shared", async (t) => {
  const server = await Server.start(t);
  const [{ code }] = await slips(server, "Ann");
  const profile = await openProfile(t, PHONE);
  const first = await Visitor.open(profile, server);
  await first.press("I have a personal code");
  await first.page.getByLabel("Personal code").fill(code);
  await first.page.getByLabel("This device is my own").check();
  await checkLayout(first, "code-form", ["#code-form"]);
  await first.press("Sign in");
  await first.seesLobby();
  await first.page.close();

  const ann = await Visitor.open(profile, server);
  await ann.page.getByRole("button", { name: "Continue as Ann" }).click();
  await ann.press("This device");
  await checkLayout(ann, "device", [".choices"]);
  await ann.press("No, it is shared");
  assert.equal(await ann.page.evaluate(() => localStorage.getItem("tictactoe.tokens")), "[]");
});

test("a code that is typed as a nickname signs in, and never becomes a name", async (t) => {
  const server = await Server.start(t);
  const [{ code }] = await slips(server, "Ann");
  const desk = await Visitor.open(await openProfile(t), server);
  await desk.signIn("7KQ2-M9XD-4TC0");
  await desk.sees("Nobody has that code");
  for (const [typed, name] of [
    [code, "Ann"],
    [code.toLowerCase().replaceAll("-", ""), "Ann"],
    ["Anna-Mary-Jane", "Anna-Mary-Jane"],
  ]) {
    await desk.signIn(typed);
    await desk.seesLobby();
    assert.equal(await desk.page.innerText("#my-name"), name);
    await desk.press("Sign out");
  }

  await server.askAsHost({ type: "close", closed: true, listed_only: true });
  await desk.signIn("Ann");
  await desk.sees("if you have a slip");
  await desk.page.getByLabel("Personal code").fill(code);
  await desk.press("Sign in");
  await desk.seesLobby();
});

test("a pause covers the game, outlasts Escape and a restart, and then play goes on", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann", PHONE);
  const bo = await Visitor.arrive(t, server, "Bo");
  await ann.startGame(bo, "Bo");
  await server.askAsHost({ type: "hold", held: true });
  await ann.sees("Look up!");
  await checkLayout(ann, "host-paused", ["#host-paused-title", "#host-paused-text"]);
  await bo.sees("Look up!");
  for (let presses = 0; presses < 3; presses++) await bo.page.keyboard.press("Escape");
  await bo.page.locator("#host-paused:modal").waitFor();

  await server.kill();
  await server.run();
  await bo.page.reload();
  await bo.sees("Look up!");
  await server.askAsHost({ type: "hold", held: false });
  await bo.play("2 2");
  await ann.cell("2 2", "X").waitFor();
});

test("a tournament with no help ends practice and reviews, and says why", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  await ann.beat(await Guest.arrive(t, server, "Cy"));
  await ann.press("Review");
  await ann.sees("could force a win");
  const bo = await Visitor.arrive(t, server, "Bo");
  await bo.press("Play the computer");
  await bo.sees("Your turn");

  await server.askAsHost({ type: "start_tournament", move_seconds: 60, minutes: 5, help: false });
  for (const pupil of [ann, bo]) {
    await pupil.sees("No help for now");
    await pupil.sees("60 s a move, no help");
  }
  await checkLayout(bo, "no-help", ["#notices"]);
  await bo.page.reload();
  await bo.press("Play the computer");
  await bo.sees("No help for now");
  await bo.press("Sign out");
  await bo.play("1 1");
  await bo.page.locator("#guest-status.refused", { hasText: "tournament" }).waitFor();
});
