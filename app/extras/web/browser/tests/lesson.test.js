/** @file A teacher's lesson: the clock, the host's page, a tournament and the projector. */

import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { checkLayout } from "./layout.js";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

/** @import {TestContext} from "node:test" */

/**
 * @param {TestContext} t
 * @param {string} url
 */
async function visit(t, url) {
  return Visitor.open(await openProfile(t), { url });
}

/**
 * @param {Visitor} host
 * @param {string} button
 */
async function download(host, button) {
  const [file] = await Promise.all([host.page.waitForEvent("download"), host.press(button)]);
  return readFile(await file.path(), "utf8");
}

/** @param {Visitor} host */
function openSeldomUsed(host) {
  return host.page.getByText("More: your phone").click();
}

test("whoever runs out of time is warned, and then loses", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Guest.arrive(t, server, "Bo");
  assert.equal(await ann.page.getByLabel("Time for a move").inputValue(), "60");
  await ann.page.getByLabel("Time for a move").selectOption("5");
  await ann.challenge("Bo");
  await bo.play(await bo.accept(), 0, "2 2");
  await ann.page.locator("#clock.urgent").waitFor();
  await ann.popup("Bo won and Ann lost on time. Bo gets 1 point.");
});

test("the host's link works once, and the page outlives a reload and a new key", async (t) => {
  const server = await Server.start(t);
  const link = server.hostUrl();
  const host = await visit(t, link);
  await host.sees("Open: anyone");
  assert.equal(host.page.url(), `${server.url}host`);
  const pupil = await visit(t, link);
  await pupil.sees("That link has been used");
  await checkLayout(pupil, "host-shut-out", ["#link-problem"]);
  await openSeldomUsed(host);
  await host.press("New host key");
  await host.press("Make it");
  await host.press("Close the room");
  await host.sees("Closed: only known players");
  await host.page.reload();
  await host.sees("Closed: only known players");
  await Promise.all([
    host.page.waitForResponse((reply) => reply.status() === 401),
    host.page.goto(link),
  ]);
  await host.press("Pause");
  await host.press("Resume");

  const late = await visit(t, server.url);
  await late.signIn("Late");
  await late.sees("closed the room");
});

test("a host's tab that is shut out says why, keeps no name, and comes back with its class", async (t) => {
  const server = await Server.startLesson(t, "7B");
  const pupils = [await Guest.arrive(t, server, "Zoë"), await Guest.arrive(t, server, "Bo")];
  await server.askAsHost({ type: "start_tournament", move_seconds: 600, minutes: 60 });
  for (const pupil of pupils) pupil.send("join_tournament");
  await server.askAsHost({ type: "show_game", game: (await pupils[0].next("game")).game.id });
  const host = await visit(t, server.hostUrl());
  const mark = host.page.locator("#marks").getByRole("rowheader", { name: "Zoë" });
  await mark.waitFor();
  await host.press("Manage Zoë");
  await server.changeClass("8C");
  await host.sees("another class has this address");
  assert.doesNotMatch(await host.page.content(), /Zoë/);
  await server.changeClass("7B");
  await mark.waitFor();
});

test("a lesson with a list: a visitor, a pupil away, the end, and marks that go missing", async (t) => {
  const server = await Server.startLesson(t, "7B");
  const [annCode] = await server.list("Ann", "Bo");
  const host = await visit(t, server.hostUrl());
  const onlyListed = host.page.getByRole("switch", { name: "Only listed pupils" });
  await onlyListed.click();
  await host.press("Close the room");
  await host.sees("Closed: only known");
  await onlyListed.click();
  await host.press("Shut them out");
  await host.sees("Switch this off");
  await onlyListed.click();
  await host.press("Open the room");
  await host.sees("Until the lesson ends");

  const ann = await visit(t, server.url);
  await ann.useCode(annCode);
  const guest = await Guest.arrive(t, server, "Vi");
  await server.askAsHost({ type: "start_tournament", move_seconds: 600, minutes: 60 });
  await ann.press("Join");
  guest.send("join_tournament");
  guest.send("leave", { game: (await guest.next("game")).game.id });
  await ann.popup("You won");
  guest.send("join_tournament");
  await guest.next("game");
  guest.close();
  await host.sees("Away from their game");
  for (const choice of ["Sign out", "New slip"]) {
    await host.press("Manage Ann");
    await host.press(choice);
    await host.popup("it is stopped, and counts for nobody");
    await host.press("Cancel");
  }

  await host.press("End the lesson");
  await host.press("End it");
  await ann.sees("The lesson is over");
  await ann.sees("Personal code");
  await host.popup("The lesson has ended");
  await checkLayout(host, "host-ended", [".choices"]);
  assert.match(await download(host, "Download the marks (CSV)"), /\nAnn,1,1\nBo,,\n/);
  await host.sees("Switch this off");

  await server.kill();
  await rm(join(server.lobbyFolder, "game.txt"));
  await server.run();
  await host.sees("game.txt lacks at least");
  await checkLayout(host, "host-missing", ["#missing"]);
});

test("the host renames, stops a game, removes, restores and gives a code", async (t) => {
  const server = await Server.start(t);
  const host = await visit(t, server.hostUrl());
  const rude = await Visitor.arrive(t, server, "Rude");
  await (await Guest.arrive(t, server, "Bo")).challenge("Rude");
  await rude.press("Accept");

  await host.press("Manage Rude");
  await host.press("Rename");
  await host.page.getByLabel("New name").fill("bo");
  await host.press("Rename");
  await host.popup("The name bo is taken");
  assert.equal(await host.page.getByLabel("New name").inputValue(), "bo");
  await host.page.getByLabel("New name").fill("Rudi");
  await host.press("Rename");
  await rude.acknowledge("changed your name to Rudi");
  await host.press("Stop game 1");
  await host.press("Stop it");
  await rude.popup("The game was stopped");

  await host.press("Manage Rudi");
  await host.press("Remove");
  await host.popup("Remove Rudi?");
  await host.press("Remove");
  await rude.acknowledge("The host has removed you");
  await host.press("Restore Rudi");
  await host.press("Manage Rudi");
  await host.press("New personal code");
  await rude.comeBack(await host.page.innerText(".personal-code"));
  await rude.seesLobby();
  await host.press("Done");
  await host.press("Manage Rudi");
  await host.press("Sign out");
  await host.popup("Their code still signs them in");
  await host.press("Sign out");
  await rude.sees("signed out on this device");
});

test("among more than a hundred games, the host finds and stops any", async (t) => {
  const server = await Server.start(t);
  for (let number = 1; number <= 102; number++) {
    const pupil = await Guest.arrive(t, server, `Pupil ${number}`);
    pupil.send("play_computer");
    await pupil.next("game");
  }
  const host = await visit(t, server.hostUrl());
  await host.press("Later games");
  await host.press("Stop game 102");
  await host.press("Stop it");
  await host.sees("101–101 of 101");

  await host.page.getByLabel("Search players").fill("Pupil 77");
  await host.press("Manage Pupil 77");
  await host.press("Stop their game");
  await host.press("Stop it");
  await host.sees("Game 77 · 3×3, 3 in a row · Stopped");
});

test("a tournament outlives its server, and ends in a podium, marks and a new season", async (t) => {
  const server = await Server.start(t);
  const [host, projector] = [
    await visit(t, server.hostUrl()),
    await visit(t, `${server.url}screen`),
  ];
  const pupils = [await Visitor.arrive(t, server, "=Zoë"), await Visitor.arrive(t, server, "Bo")];
  await host.page.getByLabel("Time for a move").selectOption("600");
  await host.press("Start a tournament");
  await projector.sees(/a move, no help$/);
  for (const pupil of pupils) await pupil.press("Join");
  await projector.sees("Playing now: 1");
  await pupils[0].sees("Your turn");
  await takeTurns(pupils[0], pupils[1], "1 1, 2 1, 1 2, 2 2, 1 3");
  await pupils[1].popup("You lost");

  // The next game comes by itself, with the marks changed.
  await pupils[1].play("3 3");
  await pupils[0].cell("3 3", "X").waitFor();
  await server.kill();
  await projector.sees("No connection");
  await server.run();
  await openSeldomUsed(host);
  await host.press("New season");
  await host.acknowledge("A tournament is going on");
  await host.press("End it now");
  await host.press("End it");
  await projector.sees("Last games");
  await pupils[1].leave();
  await pupils[0].popup("Bo lost by leaving");
  await host.sees("=Zoë won by forfeit");
  await projector.sees("Podium");
  assert.match(await projector.page.innerText("#podium"), /^1\s+=Zoë\s+2$/);

  const marks = await download(host, "Export its scores");
  assert.match(marks, /^\uFEFFRank,Player,Points.*\n1,'=Zoë,2,2,2,0,0,0,0\n2,Bo,0,2,/);
  await host.seesScore("=Zoë (not listed) 2 2");
  assert.match(
    await download(host, "Download as CSV"),
    /^\uFEFFname,\d{4}-\d\d-\d\d #1,total\n'=Zoë \(not listed\),2,2\nBo \(not listed\),0,0\n$/,
  );
  await host.press("New season");
  await host.popup("marks.season-N.xlsx");
  await host.press("Start it");
  await host.sees("Each tournament adds a dated column");
  await projector.sees("Scoreboard");
  const kept = await readFile(join(server.lobbyFolder, "marks.season-1.xlsx"), "utf8");
  assert.match(kept, /^PK.*xl\/worksheets/s);
  assert.match(await download(host, "Export as CSV"), /\n1,'=Zoë,0,0,/);
});
