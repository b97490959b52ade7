/** @file Chromium pages meeting in the lobby: signing in, the lists and challenges. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

test("two tabs are two players, and a browser that comes back is offered its points", async (t) => {
  const server = await Server.start(t);
  const profile = await openProfile(t);
  const [first, second] = [
    await Visitor.open(profile, server),
    await Visitor.open(profile, server),
  ];
  await first.signIn("Ann");
  await first.seesLobby();
  await second.signIn("Ann");
  await second.popup("Yes, I am Ann (0 points, open elsewhere)");
  await second.press("No, I am someone else");
  await second.acknowledge("The name Ann is taken, so you are Ann1.");
  await second.startGame(first, "Ann");
  await takeTurns(first, second, "1 1, 2 1, 1 2, 2 2, 1 3");
  await second.press("Back to lobby");
  await first.page.close();
  await second.sees("Nobody else is here yet");

  const later = await Visitor.open(profile, server);
  await later.press("Continue as Ann 1 point");
  await later.press("Sign out");
  await later.signIn("ann");
  await later.press("Yes, I am Ann (1 point)");
  await later.seesLobby();
  assert.match(await later.page.innerText("#account"), /^Ann\s+1 point/);
});

test("a copied tab takes the player over, and the first tab lets it", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const opened = ann.page.waitForEvent("popup");
  await ann.page.evaluate(() => void open(location.href));
  const copy = new Visitor(await opened);
  await ann.acknowledge("Signed out");
  await ann.signIn("Bo");
  await copy.challenge("Bo");
  await ann.popup("Ann wants to play");
});

for (const reloads of [false, true]) {
  const tab = reloads ? "a tab that was reloaded with no link" : "a tab that reconnects";
  test(`${tab} leaves the game to the tab that the player went on in`, async (t) => {
    const server = await Server.start(t);
    const profile = await openProfile(t);
    const first = new Visitor(await profile.newPage());
    // Only the first tab's link stays down, since the tabs must share an address.
    let isDown = false;
    await first.page.routeWebSocket(/ws/, (ws) => (isDown ? ws.close() : ws.connectToServer()));
    await first.page.goto(server.url);
    await first.signIn("Ann");
    await first.press("Play the computer");
    await first.sees("Your turn");
    isDown = true;
    server.relay.cut();
    server.relay.mend();
    if (reloads) await first.page.reload();
    const second = await Visitor.open(profile, server);
    await second.page.getByRole("button", { name: "Continue as Ann" }).click();
    await second.sees("Your turn");
    isDown = false;
    await first.popup("You have gone on in another tab");
    await second.play("2 2");
    await second.cell("2 2", "X").waitFor();
  });
}

test("a bad name is refused with the reason, and markup in a name stays text", async (t) => {
  const server = await Server.start(t);
  const odd = await Visitor.open(await openProfile(t), server);
  await odd.signIn("\u200b");
  await odd.sees(/visible character/);
  await odd.signIn("x".repeat(3000));
  await odd.sees(/at most 32 characters/);
  await odd.signIn("<b>A&B</b>");

  const ann = await Visitor.arrive(t, server, "Ann");
  await ann.press("Scoreboard");
  await ann.seesScore("1 <b>A&B</b> 0 0 0 0 0 0");
  await odd.challenge("Ann");
  await ann.popup("<b>A&B</b> wants to play");
  await ann.press("Accept");
  await ann.sees("Your turn");
  assert.equal(await ann.page.locator("b", { hasText: "A&B" }).count(), 0);
});

test("a request can be rejected or withdrawn, and one to a busy player is refused", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Visitor.arrive(t, server, "Bo");
  const cy = await Visitor.arrive(t, server, "Cy");
  await ann.press("Refresh");
  await ann.challenge("Bo");
  await bo.press("Reject");
  await ann.acknowledge("Bo rejected");

  await ann.challenge("Bo");
  await bo.popup("Ann wants to play");
  await ann.press("Withdraw");
  await bo.acknowledge("Ann asked you to play");
  assert.equal(await bo.page.getByRole("dialog").count(), 0);

  // Two requests at once are asked about in the order in which they came.
  await ann.challenge("Bo");
  await bo.popup("Ann wants to play");
  await cy.challenge("Bo");
  await cy.sees("Waiting for Bo");
  await bo.press("Accept");
  await cy.acknowledge("Bo was busy playing");
  await bo.sees("Your turn");
  assert.equal(await bo.page.getByRole("dialog").count(), 0);

  await cy.page
    .getByRole("listitem")
    .filter({ hasText: /Ann.*Playing/ })
    .waitFor();
  await cy.challenge("Ann");
  await cy.acknowledge(/Ann was busy playing/);
});

test("long lists are paged and searched, and updates keep the choice and the focus", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  /** @param {string[]} names */
  const bringIn = (names) => Promise.all(names.map((name) => Guest.arrive(t, server, name)));
  const radio = (/** @type {string} */ name) => ann.page.getByRole("radio", { name, exact: true });

  await bringIn([..."BCDEFGHIJKLM"].map((letter) => `Guest ${letter}`));
  await ann.sees("1–10 of 12");
  await radio("Guest C").check();
  await bringIn(["Guest A"]);
  await radio("Guest A").waitFor();
  assert.equal(await radio("Guest C").and(ann.page.locator(":checked:focus")).count(), 1);

  await ann.press("Next");
  await ann.sees("11–13 of 13");
  await ann.page.getByLabel("Search players").fill("st d");
  await radio("Guest D").waitFor();
  assert.equal(await ann.page.getByRole("radio").count(), 1);

  await ann.press("Scoreboard");
  await ann.sees("1–10 of 14");
  await ann.page.getByLabel("Search scores").fill("guest m");
  await ann.seesScore("1 Guest M 0 0 0 0 0 0");
});
