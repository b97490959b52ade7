/**
 * @file The lobby page. Each module below listens to the link for the messages that concern it,
 * and owns its part of the page.
 */

import "./account.js";
import "./challenges.js";
import "./computer.js";
import "./game.js";
import "./outage.js";
import "./players.js";
import "./scoreboard.js";
import "./sign-in.js";
import * as link from "./link.js";
import * as memory from "./memory.js";
import { notify } from "./popup.js";
import { show } from "./screens.js";

link.on("error", ({ message }) => notify("That did not work", message));

if (!memory.thisTab().token) show("sign-in");
link.connect();
