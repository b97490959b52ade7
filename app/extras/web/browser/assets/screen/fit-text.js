/** @file Text gets smaller letters until all of it shows. Its end may be all that tells it apart. */

const STEP = 0.96;
const SMALLEST_EM = 0.3;

export function fitText() {
  for (const text of document.querySelectorAll(".name, .fitted")) {
    if (!(text instanceof HTMLElement)) continue;
    text.style.fontSize = "";
    const full = parseFloat(getComputedStyle(text).fontSize);
    for (let share = STEP; share > SMALLEST_EM && overflows(text); share *= STEP) {
      text.style.fontSize = `${full * share}px`;
    }
  }
}

/** @param {HTMLElement} text */
function overflows(text) {
  return text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 1;
}
