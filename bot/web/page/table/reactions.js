// The quick reactions: the sheet that offers them, and what each looks like.

/** @import { Reacted } from "../messages.js" */
/** @import { App } from "../main.js" */

import { button, element } from "../dom.js";
import { orToast, sheet } from "../overlays.js";
import { say } from "../texts.js";

/** @type {Record<Reacted["reaction"], string>} */
export const EMOJI = { praise: "👍", laugh: "😄", wow: "😮", cry: "😭", hurry: "⏰", thanks: "🙏" };

/**
 * @param {App} app
 * @param {number} table
 */
export function openReactions(app, table) {
  const buttons = /** @type {Reacted["reaction"][]} */ (Object.keys(EMOJI)).map((reaction) => {
    function press() {
      dialog.close();
      void orToast(app.call({ type: "React", table, reaction }, "Done"));
    }
    const emoji = element("b", { "aria-hidden": "true" }, EMOJI[reaction]);
    return button({ class: "plain" }, press, emoji, say(`reaction-${reaction}`));
  });
  const dialog = sheet(say("react"), element("div", { class: "reactions" }, buttons));
}
