/**
 * @file The lobby page. Each module below listens to the link for the messages that concern it,
 * and owns its part of the page. Listeners run in the order of these imports.
 */

import "./account.js";
import "./outage.js";
import "./board-choice.js";
import "./challenges.js";
import "./computer.js";
import "./game.js";
import "./games.js";
import "./players.js";
import "./scoreboard.js";
import "./sign-in.js";
import "./tournament.js";
import { guardPresses } from "../presses.js";
import * as link from "./link.js";
import { show } from "./screens.js";
import { thisTab } from "./storage.js";

guardPresses();
if (!thisTab().token) show("sign-in");
link.connect();
