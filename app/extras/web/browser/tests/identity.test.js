/** @file Who is who on a shared computer, and on a new one. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

test("a name that this browser knows is asked about, however it was changed", async (t) => {
  const server = await Server.start(t);
  await Guest.arrive(t, server, "Sam");
  // The a is Cyrillic.
  const sam = await Visitor.arrive(t, server, "S\u0430m");
  await sam.acknowledge("is taken");
  await sam.press("Sign out");
  await sam.signIn("sam");
  await sam.popup(/Are you S.m1\?.*0 points/);
  await sam.press("No, I am someone else");
  await sam.acknowledge("so you are sam11");
});

test("nothing of one pupil's screen stays for the next", async (t) => {
  const server = await Server.start(t);
  await Guest.arrive(t, server, "Bo");
  const desk = await Visitor.arrive(t, server, "Mia");
  await desk.press("6×6");
  await desk.page.getByLabel("Search players").fill("zzz");
  await desk.press("Play the computer");
  await desk.press("Leave game");
  await desk.press("Sign out");
  await desk.signIn("Noor");
  await desk.page.getByRole("radio", { name: "Bo" }).waitFor();
  assert.equal(await desk.page.getByLabel("Rows").inputValue(), "3");
  assert.doesNotMatch(`${await desk.page.textContent("body")}`, /Mia|zzz/);
});

test("a code signs in elsewhere, is offered before forgetting, and can be renewed", async (t) => {
  const server = await Server.start(t);
  const school = await Visitor.arrive(t, server, "Zoë");
  await school.press("Sign out");
  await school.press("Forget Zoë");
  await school.press("Get a code");
  const code = await school.page.innerText(".personal-code");
  await (await school.popup(code)).getByRole("button", { name: "Forget Zoë" }).click();
  await school.page.locator("#known-players li").waitFor({ state: "detached" });

  const home = await Visitor.open(await openProfile(t), server);
  await home.comeBack(code.toLowerCase().replaceAll("-", " "));
  await home.press("My code");
  await home.press("Get a new code");
  await home.popup("The code of Zoë");
  await school.comeBack(code);
  await school.sees("Nobody has that code");
});

test("a browser keeps every player, and the nickname stays in view", async (t) => {
  const server = await Server.start(t);
  const guests = Array.from({ length: 18 }, (_, n) => Guest.arrive(t, server, `Pupil ${n}`));
  const tokens = (await Promise.all(guests)).map(({ token }) => token);
  const desk = await Visitor.open(await openProfile(t, PHONE), server);
  await desk.page.evaluate(
    (all) => localStorage.setItem("tictactoe.tokens", all),
    JSON.stringify(tokens),
  );
  await desk.signIn("Last");
  await desk.press("Sign out");
  await desk.page.locator("#known-players li").nth(18).waitFor();
  const box = await desk.page.getByLabel("Nickname").boundingBox();
  assert(box && box.y > 0 && box.y + box.height < 700);
});

test("searching and sorting forgive accents and apostrophes", async (t) => {
  const server = await Server.start(t);
  for (const name of ["Fay", "Élodie", "O'Brien", "Dan"]) await Guest.arrive(t, server, name);
  const ann = await Visitor.arrive(t, server, "Ann");
  await ann.sees("Fay");
  const names = ann.page.locator("#players .name");
  assert.deepEqual(await names.allInnerTexts(), ["Dan", "Élodie", "Fay", "O'Brien"]);
  for (const [typed, name] of [
    ["elo", "Élodie"],
    ["O’Brien", "O'Brien"],
  ]) {
    await ann.page.getByLabel("Search players").fill(typed);
    await ann.page.locator("#players li:only-child").filter({ hasText: name }).waitFor();
  }
});

test("a code that was written down outlives Forget, and can sign the first browser out", async (t) => {
  const server = await Server.start(t);
  const school = await Visitor.arrive(t, server, "Zoë");
  const bo = await Guest.arrive(t, server, "Bo");
  await school.challenge("Bo");
  await school.press("My code");
  await school.press("Get a code");
  const code = await school.page.innerText(".personal-code");
  await bo.accept();
  await school.button("Leave game").waitFor();
  await school.sees(code);
  await school.press("Written down");
  await school.leave();
  await school.press("Sign out");
  await school.press("Forget Zoë");
  const choices = (await school.popup("will still sign them in")).getByRole("button");
  assert.deepEqual(await choices.allInnerTexts(), ["Forget Zoë", "Cancel"]);
  await school.press("Cancel");
  await school.sees("Continue as");

  const home = await Visitor.open(await openProfile(t), server);
  await home.comeBack(code);
  await home.press("My code");
  await home.press("Get a new code, and sign out everywhere else");
  await home.popup("The code of Zoë");
  await school.page.getByRole("button", { name: "Continue as Zoë" }).waitFor({ state: "detached" });
});

test("a sign-in whose answer is lost uses up no name", async (t) => {
  const server = await Server.start(t);
  const page = await (await openProfile(t)).newPage();
  let isFirst = true;
  await page.routeWebSocket(/ws\/1/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!isFirst || !String(message).includes("signed_in")) return socket.send(message);
      isFirst = false;
      return socket.close();
    });
  });
  await page.goto(server.url);
  const uma = new Visitor(page);
  await uma.signIn("Uma");
  await uma.sees("Please try again");
  await uma.press("Sign in");
  await uma.seesLobby();
  assert.equal(await page.innerText("#my-name"), "Uma");
});
