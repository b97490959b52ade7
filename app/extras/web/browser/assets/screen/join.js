/** @file How to join: the address and its QR code. The host picks one if the computer has several. */

import { find, setText } from "../dom.js";

const code = find("qr-code", HTMLImageElement);
const select = find("addresses", HTMLSelectElement);

// The page's own address keeps the choice over a reload.
select.addEventListener("change", () =>
  history.replaceState(null, "", `?${new URLSearchParams({ address: select.value })}`),
);

/** @param {string[]} addresses Those that other computers can reach, the likeliest first. */
export function drawAddress(addresses) {
  const labels = addresses.map((address) => address.replace(/^http:\/\/|\/$/g, ""));
  if (select.textContent !== labels.join("")) {
    select.replaceChildren(...labels.map((label) => new Option(label)));
  }
  const index = Math.max(
    0,
    labels.indexOf(new URLSearchParams(location.search).get("address") ?? ""),
  );
  const isAlone = addresses.length === 0;
  select.selectedIndex = index;
  find("other-addresses", HTMLElement).hidden = addresses.length < 2;
  find("alone", HTMLElement).hidden = !isAlone;
  setText("address", isAlone ? "Nobody else can join" : labels[index]);
  code.hidden = isAlone;
  // The query makes the browser fetch the code again when the address has changed.
  const source = `screen/qr/${index}?${addresses[index]}`;
  if (!isAlone && code.getAttribute("src") !== source) code.src = source;
}
