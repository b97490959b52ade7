/** @file A phone draws no scroll bar, so a text that goes on below its box says so. See page.css. */

import { onDraw } from "./state.js";

const boxes = document.querySelectorAll(".commentary, #advice");

onDraw(draw);
for (const box of boxes) {
  box.addEventListener("scroll", draw);
  new ResizeObserver(draw).observe(box);
}

function draw() {
  for (const box of boxes) {
    const below = box.scrollHeight - box.scrollTop - box.clientHeight;
    box.classList.toggle("has-more", below > 1);
  }
}
