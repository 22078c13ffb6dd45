// Asks for the name of a guest who has no Telegram, and shows the link that seats them.

/** @import { App } from "../main.js" */

import { share } from "../bridge.js";
import { button, element } from "../dom.js";
import { closeSheets, orToast, sheet, toast } from "../overlays.js";
import { say } from "../texts.js";

/**
 * @param {App} app
 * @param {number} table
 */
export function openInvitation(app, table) {
  async function invite() {
    if (!input.reportValidity()) return;
    const name = input.value.trim();
    const link = await orToast(app.call({ type: "Invite", table, name }, "InviteLink"));
    if (link) showLink(name, link.url);
  }
  const input = element("input", { required: true, maxlength: 32, autocomplete: "off", enterkeyhint: "done" });
  const make = button({ class: "primary" }, invite, say("invite-make"));
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && make.click());
  closeSheets();
  sheet(say("invite"), element("p", {}, say("invite-about")), element("label", {}, say("invite-name"), input), make);
  input.focus();
}

/**
 * @param {string} name
 * @param {string} url
 */
function showLink(name, url) {
  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(url);
      toast(say("copied"));
    } catch {
      toast(say("copy-by-hand"));
    }
  }
  async function send() {
    const outcome = await share(url, say("invite-message"));
    if (outcome === "copied") toast(say("copied"));
    if (outcome === "failed") toast(say("copy-by-hand"));
  }
  const field = element("input", { readonly: true, value: url, "aria-label": say("invite-link", { name }) });
  const choices = [button({ class: "plain" }, send, say("share")), button({ class: "primary" }, copy, say("copy"))];
  closeSheets();
  const about = element("p", {}, say("invite-send", { name }));
  sheet(say("invite-link", { name }), about, field, element("div", { class: "choices" }, choices));
}
