/** @file A pupil on the class list: slips, shared tablets, the pause, and no help. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { checkLayout } from "./layout.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @param {Visitor} visitor */
function storedTokens({ page }) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("tictactoe.tokens") ?? "[]"));
}

/**
 * Ann has signed in on a phone that she says is her own, and has closed the tab.
 * @param {import("node:test").TestContext} t
 */
async function ownPhoneOfAnn(t) {
  const server = await Server.start(t);
  const [code] = await server.list("Ann");
  const profile = await openProfile(t, PHONE);
  const first = await Visitor.open(profile, server);
  await first.page.getByLabel("This device is my own").check();
  await first.useCode(code);
  await first.seesLobby();
  await first.page.close();
  return { server, profile, code };
}

test("a class's first page asks for the code, and the next pupil cannot go on as the last", async (t) => {
  const server = await Server.start(t);
  const [ann, bo] = await server.list("Ann", "Bo");
  const profile = await openProfile(t, PHONE);
  await profile.clock.install();
  const tablet = await Visitor.open(profile, server);
  await tablet.sees("Type the code on your slip");
  await tablet.useCode("Ann");
  await tablet.sees("not your name");
  await checkLayout(tablet, "name-for-code", ["#code-form", "#sign-in-problem"]);
  await tablet.page.getByLabel("This device is my own").check();
  await tablet.useCode(ann.slice(1).toLowerCase());
  await tablet.sees("that has 11");
  await tablet.sees("11 of 12");
  await checkLayout(tablet, "code-form", ["#code-form", "#sign-in-problem"]);
  assert.equal(await tablet.button("I am a visitor").count(), 0);
  await tablet.useCode(`${bo.toLowerCase().replaceAll("-", "_")}.`);
  await tablet.seesLobby();
  await tablet.page.reload();
  await tablet.page.locator("#my-name", { hasText: "Bo" }).waitFor();
  assert.deepEqual(await storedTokens(tablet), []);

  await profile.clock.fastForward("01:01:00");
  await tablet.sees("not used for an hour");
  await tablet.page.reload();
  await tablet.sees("Type the code on your slip");
});

test("a pupil's own device remembers them over a lesson's end, until they sign out", async (t) => {
  const { server, profile } = await ownPhoneOfAnn(t);
  await server.askAsHost({ type: "end_lesson" });

  const ann = await Visitor.open(profile, server);
  await ann.page.getByRole("button", { name: "Continue as Ann" }).click();
  await ann.press("Play the computer");
  await ann.sees("Your turn");
  await ann.press("Sign out");
  await ann.press("Leave and sign out");
  await ann.sees("Type the code on your slip");
  assert.deepEqual(await storedTokens(ann), []);
});

test("a pupil who types their code again leaves no earlier sign-in behind", async (t) => {
  const { server, profile, code } = await ownPhoneOfAnn(t);
  const ann = await Visitor.open(profile, server);
  await ann.sees("Continue as Ann");
  await ann.useCode(code);
  await ann.press("My games");
  await ann.press("Sign out");
  await ann.sees("Type the code on your slip");
  assert.deepEqual(await storedTokens(ann), []);
});

test("among visitors, no code and no pupil's name becomes a nickname, and no real name is refused", async (t) => {
  const server = await Server.start(t);
  const [code] = await server.list("Ann Lee");
  const desk = await Visitor.open(await openProfile(t), server);
  await desk.sees("Personal code");
  await server.askAsHost({ type: "close", listed_only: false });
  /** @param {string} typed */
  const visit = async (typed) => {
    await desk.press("I am a visitor");
    await desk.signIn(typed);
  };
  /** @param {string} name */
  const leavesAs = async (name) => {
    await desk.seesLobby();
    assert.equal(await desk.page.innerText("#my-name"), name);
    await desk.press("Sign out");
    await desk.sees("Personal code");
  };

  await visit("Ann Lee");
  await desk.sees("That name is on the class list");
  // The question needs a digit, which one code in thirty lacks.
  await visit(`Ann 7B ${code}`);
  await desk.popup("Is that a personal code?");
  await checkLayout(desk, "code-or-name", [".choices"]);
  await desk.press("No, it is my name");
  await desk.sees("cannot be a name");
  await visit(`${code}.`);
  await desk.press("Yes, it is my code");
  await leavesAs("Ann Lee");
  await visit("Matthew Grant");
  await desk.press("No, it is my name");
  await leavesAs("Matthew Grant");
  await visit("Team-Blue-2024");
  await leavesAs("Team-Blue-2024");
});

test("a pause covers the game, outlasts Escape and a restart, and then play goes on", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann", PHONE);
  const bo = await Visitor.arrive(t, server, "Bo");
  await ann.startGame(bo, "Bo");
  await server.askAsHost({ type: "hold", held: true });
  await ann.sees("Look up!");
  await checkLayout(ann, "host-paused", ["#host-paused-title", "#host-paused-sign-out"]);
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

  await server.askAsHost({ type: "hold", held: true });
  await (await ann.popup("Look up!")).getByRole("button", { name: "Sign out" }).click();
  await ann.sees("Who is playing?");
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
