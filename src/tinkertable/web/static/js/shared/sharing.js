/** @import { Room, Link } from "./types" */
import { byId, fromMarkup, make, notify, toClipboard } from "./dom.js";
import { call } from "./server.js";

/**
 * A link with a button that copies it, and its QR code if it has one.
 * @param {Link} link
 * @param {string} label
 * @param {string} [help]
 */
export function linkBox({ url, qr }, label, help = "") {
  const field = Object.assign(make("input", ""), { type: "text", readOnly: true, value: url });
  const copy = Object.assign(make("button", "", "Copy"), { type: "button", ariaLabel: `Copy: ${label}` });
  field.addEventListener("focus", () => field.select());
  copy.addEventListener("click", async () => {
    field.select();
    const copied = (await toClipboard(url)) || document.execCommand("copy");
    copy.textContent = copied ? "Copied" : "Copy";
  });
  field.ariaLabel = label;
  const words = make("div", "", make("b", "", label), make("div", "copyable", field, copy), make("p", "soft", help));
  const code = qr ? [Object.assign(make("div", "code", fromMarkup(qr)), { role: "img", ariaLabel: `QR code: ${label}` })] : [];
  return make("div", "link-box", words, ...code);
}

/** @param {Room} room */
export function showNetwork({ network, url }) {
  const open = network === "open";
  byId("network").hidden = network === "fixed";
  byId("network").classList.toggle("closed", !open);
  byId("network-words").textContent = open
    ? `Open to your home network, at ${new URL(url).host}, until Tinkertable stops.`
    : "Only this computer can reach the table. Open it, and phones and computers on your Wi-Fi can join.";
  const button = byId("network-switch");
  button.textContent = open ? "Close it" : "Open to my home network";
  button.className = open ? "quiet" : "primary";
  button.onclick = () => call("/network", { open: !open }).catch(notify);
}

/** The code in the address that the page was opened with. */
export function invitationCode() {
  return new URLSearchParams(location.hash.slice(1)).get("invitation");
}

export function forgetInvitation() {
  history.replaceState(null, "", location.pathname);
}

// A link that differs only after its # would not load the page again.
addEventListener("hashchange", () => invitationCode() && location.reload());
