/** @file Letting the projector and the host's phone in, each by a link that works once. */

import { find, make } from "../dom.js";
import { openPopup } from "../lobby/popup.js";
import { onPress } from "../presses.js";
import { ask, askFirst, tell } from "./api.js";
import { drawQrCode, sharedAddresses, typedAddress } from "./qr-code.js";

/** @import {GuardedPage} from "../lobby/protocol.js" */

const ONCE = "It works once, within five minutes.";

onPress(find("open-projector", HTMLButtonElement), async () => {
  // A browser opens a tab only straight after a press. It starts with a copy of this tab's pass.
  const tab = open();
  if (!tab) return tell("No new tab", "Allow pop-ups for this page, and press again.");
  tab.sessionStorage.clear();
  tab.opener = null;
  const link = await newLink("screen");
  if (link) tab.location.replace(new URL(`screen#${link}`, location.href));
  else tab.close();
});

onPress(find("other-projector", HTMLButtonElement), async () => {
  const address = await reachableAddress();
  const code = address && (await newLink("screen"));
  if (!code) return;
  openPopup({
    title: `Open ${typedAddress(`${address}screen`)}`,
    text: `Do that on the projector’s computer, and type this code if it asks for one. ${ONCE}`,
    extra: make("p", { class: "personal-code", translate: "no" }, code),
    choices: [{ label: "Done", primary: true }],
  });
});

onPress(find("to-phone", HTMLButtonElement), () => {
  const warning = "A QR code comes next. Whoever scans it first is the host.";
  askFirst("Is this page off the projector?", warning, "Show it", showPhoneLink);
});

async function showPhoneLink() {
  const address = await reachableAddress();
  const link = address && (await newLink("host"));
  if (!link) return;
  const picture = await drawQrCode(`${address}host#${link}`);
  if (!picture) return tell("No link", "The server did not draw the QR code. Try again.");
  openPopup({
    title: "Scan this with your phone",
    text: `The phone must be on the classroom’s network. ${ONCE}`,
    extra: picture,
    choices: [{ label: "Done", primary: true }],
  });
}

/** @returns {Promise<string | undefined>} */
async function reachableAddress() {
  const [address] = await sharedAddresses();
  if (!address) tell("No link", "No other device can reach this server just now.");
  return address;
}

/**
 * @param {GuardedPage} page
 * @returns {Promise<string | undefined>}
 */
async function newLink(page) {
  return (await (await ask({ type: "new_link", page }))?.json())?.link;
}
