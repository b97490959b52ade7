/** @file Every screen, on phones and on a laptop. */

import { test } from "node:test";
import { PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { NAMES, UPRIGHT, checkLayout, fillRoom } from "./layout.js";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

test("the first page", async (t) => {
  const ann = await Visitor.open(await openProfile(t, PHONE), await Server.start(t));
  const inView = ["#name-form", "#guest .board"];
  await checkLayout(ann, "first", inView);
  await checkLayout(ann, "first", [...inView, "#guest-for-two"], UPRIGHT);
  await ann.press("15×15");
  await ann.settles();
  await ann.cell("8 8").tap();
  await checkLayout(ann, "first-preview", ["#guest-confirm", "#guest-next"]);
  await ann.press("3×3");
  await ann.press("Two people on this device");
  await takeTurns(ann, ann, "1 1, 2 1, 2 2, 1 3, 3 3");
  await ann.sees("X wins");
  await checkLayout(ann, "first-won", [...inView, "#guest-next"]);
  await ann.comeBack("ABCD");
  await ann.sees("look at it again");
  await checkLayout(ann, "code-refused", ["#code-form", "#sign-in-problem"]);
});

test("the lobby", async (t) => {
  const server = await Server.start(t);
  const [chris] = await fillRoom(t, server, 14);
  const ann = await Visitor.arrive(t, server, "Ann", PHONE);
  await ann.page.getByRole("radio", { name: NAMES[1] }).check();
  await checkLayout(ann, "lobby", ["#connect", "#play-computer"]);
  await ann.press("Scoreboard");
  await ann.sees("Your rank");
  await checkLayout(ann, "scoreboard", ["#my-rank"]);
  await ann.press("My code");
  await ann.press("Get a code");
  await ann.popup("Write it down");
  await checkLayout(ann, "code", [".personal-code", ".choices"]);
  await ann.press("Done");

  await chris.challenge("Ann", { rows: 15, move_seconds: 600 });
  await ann.popup("wants to play");
  await checkLayout(ann, "request", [".choices"]);
  await ann.press("Accept");
  const { game } = await chris.next("game");
  for (const column of [4, 5, 6, 7]) {
    await ann.play(`8 ${column}`);
    await chris.play(game, 2 * column - 7, `9 ${column}`);
  }
  await ann.cell("8 8").tap();
  await checkLayout(ann, "game", ["#game .board", "#clock", "#confirm", "#game .title-bar"]);
  await ann.press("Play row 8, column 8");
  await ann.popup("You won");
  await checkLayout(ann, "result", ["dialog .board", ".choices"]);
  await ann.press("Review");
  await ann.sees("could force a win");
  await ann.page.locator("#review .better").waitFor();
  await checkLayout(ann, "turning-point", ["#review .board", ".steps", "#review-move"]);
  await ann.press("Previous move");
  await ann.page.locator("#review .place").first().waitFor();
  await checkLayout(ann, "review", [
    "#review .board",
    "#review-sign-out",
    ".steps",
    "#review-move",
  ]);
  await ann.hasInView(ann.page.locator("#review-comment"));
  await ann.press("Close");
  await ann.press("My games");
  await ann.sees("Ann won");
  await checkLayout(ann, "games", ["#game-list"]);
  await ann.press("Close");

  await ann.playTheBest();
  await ann.play("1 1");
  await ann.press("Hint");
  await ann.sees(/holds the draw/);
  await checkLayout(ann, "practice", ["#game .board", "#turn", "#help", "#advice"]);
  await ann.play("1 2");
  await ann.play("3 3");
  await ann.popup("You lost");
  await checkLayout(ann, "practice-result", ["dialog .board", ".choices"]);
  await ann.press("Review");
  await ann.press("First move");
  await ann.sees("The empty board");
  await ann.cell("2 2", "draw").waitFor();
  await checkLayout(ann, "verdicts", ["#review .board", ".steps"]);
  await ann.press("Close");
  await ann.press("Sign out");
  await ann.sees("Continue as");
  await checkLayout(ann, "sign-in", ["#name-form"]);
});

test("a rematch request and a notice, from a player with a long name", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, NAMES[2], PHONE);
  const max = await Guest.arrive(t, server, NAMES[5]);
  await ann.beat(max);
  max.send("rematch", { game: 1 });
  await ann.popup("wants a rematch");
  await checkLayout(ann, "rematch", [".popup h2", ".choices", ".popup-content + * .choices"]);
  await ann.press("Reject");
  await ann.press("Back to lobby");
  await ann.challenge(NAMES[5]);
  await max.next("challenge_closed");
  max.send("reject", { challenge: (await max.next("challenge")).challenge.id });
  await ann.popup("rejected");
  await checkLayout(ann, "notice", ["#notices", "#play-computer", "#online .heading", "#connect"]);
});

test("the host's page and a pupil, in a tournament of 35", async (t) => {
  const server = await Server.start(t);
  const guests = await fillRoom(t, server, 34);
  const ann = await Visitor.arrive(t, server, "Ann", PHONE);
  const host = await Visitor.open(await openProfile(t), { url: server.hostUrl() });
  await host.page.getByLabel("Time for a move").selectOption("600");
  await checkLayout(host, "host", ["#pause", "#end-lesson", "#register"]);
  await host.sees("Good players draw on 3×3");
  await host.press("Start a tournament");
  await ann.sees("Join, and you are paired");
  await checkLayout(ann, "invitation", ["#tournament-toggle"]);
  for (const guest of guests) guest.send("join_tournament");
  const games = await Promise.all(guests.map(async (guest) => (await guest.next("game")).game));
  await ann.press("Join");
  await host.sees("35 have joined");
  await checkLayout(host, "host-running", ["#pause"]);

  await host.press("End it now");
  await host.press("End it");
  await host.sees("Last games");
  guests.forEach((guest, index) => guest.send("leave", { game: games[index].id }));
  await ann.sees("Final standings");
  await ann.sees("10 or more players tied");
  await checkLayout(ann, "standings", ["#tournament-you"]);
  await ann.hasInView(ann.button("Play the computer"));
});

test("the classic game", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.open(await openProfile(t, PHONE), { url: `${server.url}classic` });
  const submit = () => Promise.all([ann.page.waitForEvent("load"), ann.press("Submit")]);
  await checkLayout(ann, "classic-welcome", ["[type=submit]"]);
  // This seed ends on a diagonal, which takes the most words to describe.
  await ann.page.locator("#seed").evaluate((field) => field.setAttribute("value", "8"));
  await ann.page.fill("#first", "no");
  await submit();
  await checkLayout(ann, "classic-low", ["#board", "[type=submit]"], [[320, 454, "dark"]]);
  await ann.press("Submit");
  await ann.sees("must be a number");
  await checkLayout(ann, "classic-turn", ["h1", "#board", "#problem", "[type=submit]"]);
  while ((await ann.page.textContent("h1")) === "Your turn") {
    await ann.page.locator("td.empty").first().tap();
    await submit();
  }
  await ann.sees("the diagonal");
  await checkLayout(ann, "classic-end", ["h1", "#board", "[value=yes]", "[value=no]"]);
});
