// Who sits where: the lobby before a deal, and the sheet of seats during one.

/** @import { Chair, TableState } from "../messages.js" */
/** @import { App } from "../main.js" */

import { button, element } from "../dom.js";
import { say } from "../texts.js";
import { avatar } from "./badges.js";
import { controlButton } from "./controls.js";
import { openInvitation } from "./invitation.js";

/**
 * The seats, side by side with their partners, and the button that invites a guest.
 * @param {App} app
 * @param {TableState} table
 */
export function seatList(app, table) {
  const sides = [...new Set(table.chairs.map((chair) => chair.side))];
  const groups = sides.map((side) =>
    element(
      "section",
      {},
      side !== null && element("h3", {}, say("side", { number: side })),
      element(
        "ul",
        {},
        table.chairs.map((chair, seat) => chair.side === side && seatRow(app, table, chair, seat)),
      ),
    ),
  );
  const invite = table.can_invite && button({ class: "plain" }, () => openInvitation(app, table.id), say("invite"));
  return element("div", { class: "seats" }, groups, invite);
}

/**
 * @param {App} app
 * @param {TableState} table
 * @param {Chair} chair
 * @param {number} seat
 */
function seatRow(app, table, { name, kind, note, away, ready, controls }, seat) {
  const shown = seat === table.seat ? say("name-you", { name }) : name;
  return element(
    "li",
    { class: away ? `${kind} away` : kind, "data-seat": seat },
    avatar(name, kind, seat),
    element("span", { class: "words" }, element("b", {}, shown), note && element("small", {}, note)),
    ready && element("span", { class: "tag" }, say("ready")),
    controls.map((control) => controlButton(app, table.id, control)),
  );
}
