// One decision of a review, at the table as the player saw it.

/** @import { OpenPage } from "../main.js" */
/** @import { ReviewShown } from "../messages.js" */

import { button, element, iconButton, loadStyles } from "../dom.js";
import { showNotice } from "../notice.js";
import { NO_ACTIONS, Stage } from "../table/stage.js";
import { say } from "../texts.js";
import { comparison, reviewPage } from "./review-page.js";

/** @type {OpenPage} */
export function openDecision(root, app, deal, rest) {
  const index = Number(rest.split("-")[1]);
  const stage = new Stage(NO_ACTIONS);

  /** @param {ReviewShown} review */
  async function show({ game, players, seat, decisions }) {
    const decision = decisions[index];
    if (!decision) return showNotice(root, say("unknown-page"), app);
    await loadStyles("table/exercise.css");
    const { when, worth, retry_page: retry, is_mistake: isMistake } = decision;
    /** @param {number} step */
    const turn = (step) => app.replace(`decision-${deal}-${(index + step + decisions.length) % decisions.length}`);
    const arrows = [
      iconButton("back", say("review-previous"), () => turn(-1)),
      iconButton("next", say("review-next"), () => turn(1)),
    ];
    const title = element("div", { class: "title" }, element("b", {}, when), element("small", {}, worth));
    const card = element(
      "section",
      { class: "exercise-card", "data-verdict": isMistake ? "bad" : "good" },
      element("p", { class: "comparison" }, comparison(decision)),
      retry && element("div", { class: "ways" }, button({ class: "primary" }, () => app.go(retry), say("review-retry"))),
    );
    const close = iconButton("close", say("close"), app.back);
    root.classList.add("felt");
    root.append(element("header", {}, title, decisions.length > 1 && arrows, close), card, stage.root);
    await stage.show(game, decision.scene, { players, seat, window: null, hints: false, isReplay: false, since: "jumped" });
  }

  const page = reviewPage(root, app, deal, () => app.replace(`review-${deal}`), show);
  return {
    refresh: page.refresh,
    leave() {
      page.leave();
      void stage.unmount();
    },
  };
}
