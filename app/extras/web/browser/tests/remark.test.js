/** @file What the projector says about a game that the class is asked about. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { remarkOn } from "../assets/screen/remark.js";

test("before a question, only the move that decided the game is explained", () => {
  /** @type {any} */
  const game = { moves: Array(7), result: null };
  /** @type {any} */
  const showing = {
    shown_question: { at: 5, need: "block", answer: [0, 0] },
    shown_review: { summary: { at: 2, message: "Decided" }, slip: { message: "A slip" } },
  };
  const said = [2, 3, 5].map((at) => remarkOn(game, { ...showing, shown_at: at })?.message);
  assert.deepEqual(said, ["Decided", undefined, "What would you play as O?"]);
});
