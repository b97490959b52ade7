/** @file Taking this page to the host's phone. */

import { find } from "../dom.js";
import { openPopup } from "../lobby/popup.js";
import { onPress } from "../presses.js";
import { askFirst, linkAt, tell } from "./api.js";
import { drawQrCodes, sharedAddresses } from "./qr-code.js";

onPress(find("to-phone", HTMLButtonElement), () => {
  const warning = "A QR code comes next. Anyone who scans it is the host.";
  askFirst("Is this page off the projector?", warning, "Show it", showLink);
});

async function showLink() {
  const [address] = await sharedAddresses();
  const [picture] = address ? await drawQrCodes([linkAt(address)]) : [];
  if (!picture) return tell("No link", "No other device can reach this server just now.");
  openPopup({
    title: "Scan this with your phone",
    text: "The phone must be on the classroom’s network.",
    extra: picture,
    choices: [{ label: "Done", primary: true }],
  });
}
