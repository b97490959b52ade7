/** @file Makes docs/first-page.png, the picture in the README. Run it with `npm run picture`. */

import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openProfile } from "./chromium.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

const PATH = fileURLToPath(new URL("../../../../../docs/first-page.png", import.meta.url));

test("a picture of the first page", async (t) => {
  const profile = await openProfile(t, { viewport: { width: 760, height: 560 } });
  const visitor = await Visitor.open(profile, await Server.start(t));
  // The best level's replies to these moves are forced, so the picture is always the same.
  while (await visitor.button("Harder").isEnabled()) await visitor.press("Harder");
  await visitor.play("1 1");
  await visitor.play("1 2");
  await visitor.cell("1 3", "O").waitFor();
  await visitor.page.screenshot({ path: PATH });
});
