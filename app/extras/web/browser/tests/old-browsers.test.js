/** @file The lint that speaks for old browsers, and what one that is too old is told. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openProfile } from "./chromium.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

const LINT = fileURLToPath(new URL("../compat/lint.js", import.meta.url));

/** In each file, Safari 15.6 has all of the first line, and lacks something in each of the others. */
const FILES = {
  "a.js": [
    `structuredClone([1].at(-1)); document.createElement("dialog").showModal();`,
    `AbortSignal.timeout(1);`,
    `document.createElement("form").requestSubmit();`,
    `document.createElement("p").checkVisibility();`,
    `[2, 1].toSorted();`,
    `Object.groupBy([], String);`,
    `new CompressionStream("gzip");`,
    `/(?<=a)b/.test("");`,
    `class A { static {} }`,
  ],
  "a.css": [
    `a:has(b) { height: 1dvh; -webkit-user-select: all; user-select: all; }`,
    `a { --cell: min(1cqw, 1px); }`,
    `a { color: color-mix(in srgb, red, blue); }`,
    `a { container-type: size; }`,
    `a { grid-template-rows: subgrid; }`,
    `a { user-select: all; }`,
    `a:user-invalid { color: red; }`,
    `a { & b { color: red; } }`,
    `@media (width > 1px) { a { color: red; } }`,
    `@container (min-width: 1px) { a { color: red; } }`,
  ],
};

test("the lint refuses what Safari 15.6 lacks, and only that", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "tictactoe-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const [name, lines] of Object.entries(FILES))
    await writeFile(join(folder, name), lines.join("\n"));
  const { status, stderr } = spawnSync(process.execPath, [LINT, folder], { encoding: "utf8" });
  const refused = new Set(stderr.match(/a\.\w+:\d+(?=:.*safari_ios 15\.6)/g));
  const wanted = Object.entries(FILES).flatMap(([name, lines]) =>
    lines.slice(1).map((_, index) => `${name}:${index + 2}`),
  );
  assert.deepEqual([status, [...refused]], [1, wanted]);
});

test("a browser that is too old gets a sentence, and a link to the classic game", async (t) => {
  const server = await Server.start(t);
  const profile = await openProfile(t);
  await profile.addInitScript(() => (CSS.supports = () => false));
  for (const path of ["screen", ""]) {
    const visitor = await Visitor.open(profile, { url: server.url + path });
    assert.match(await visitor.page.innerText("body"), /^This browser is too old.* works in it\.$/);
    await visitor.page.getByRole("link", { name: "The classic game" }).click();
    await visitor.sees("Would you like to go first?");
  }
});
