// A live table: its lobby, the game on its stage, and what to do between hands.

/** @import { Reacted, TableShown, TableState } from "../messages.js" */
/** @import { App, OpenPage, Page } from "../main.js" */
/** @import { Actions, Moment } from "./stage.js" */

import { Refusal } from "../connection.js";
import { button, element, fill, iconButton } from "../dom.js";
import { cue } from "../feedback.js";
import { showNotice } from "../notice.js";
import { orToast, sheet, toast } from "../overlays.js";
import { say } from "../texts.js";
import { showReaction } from "./badges.js";
import { controlButton } from "./controls.js";
import { menuOf } from "./menu.js";
import { EMOJI, openReactions } from "./reactions.js";
import { seatList } from "./seats.js";
import { Stage } from "./stage.js";

/** With more states than this waiting to be shown, the page skips to the newest. */
const LONGEST_BACKLOG = 4;

/** @type {OpenPage} */
export function openTable(root, app, id) {
  return new TablePage(root, app, id);
}

/** @implements {Page} */
class TablePage {
  #header = element("header");
  #lobby = element("div", { class: "lobby" });
  #banner = element("div", { class: "banner", role: "status" });
  #footer = element("footer");
  #menu = element("div", { class: "menu" });
  #stage = new Stage(this.#actions());
  /** What is on the screen. @type {TableState | null} */
  #table = null;
  /** States that have come and are not yet shown, with when the viewer's time ends in each. */
  #backlog = /** @type {{frame: TableShown, endsAt: number | null}[]} */ ([]);
  #showing = false;
  #root;
  #app;
  #id;

  /**
   * @param {HTMLElement} root
   * @param {App} app
   * @param {number} id
   */
  constructor(root, app, id) {
    this.#root = root;
    this.#app = app;
    this.#id = id;
    root.classList.add("felt");
    root.append(this.#header, this.#lobby, this.#stage.root, this.#banner, this.#footer);
  }

  async refresh() {
    try {
      await this.#app.call({ type: "Watch", table: this.#id }, "Done");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#root.className = "";
      showNotice(this.#root, error.message, this.#app);
    }
  }

  /** @type {NonNullable<Page["news"]>} */
  news(frame) {
    if (frame.type === "Reacted") return this.#showReaction(frame);
    if (frame.type === "Reminded") {
      cue("turn");
      return toast(frame.text);
    }
    if (frame.table.id !== this.#id) return;
    const endsAt = frame.seconds_left === null ? null : performance.now() + frame.seconds_left * 1000;
    this.#backlog.push({ frame, endsAt });
    if (!this.#showing) void this.#showBacklog();
  }

  leave() {
    this.#backlog = [];
    void this.#stage.unmount();
    void orToast(this.#app.call({ type: "Watch", table: null }, "Done"));
  }

  /** @returns {Actions} */
  #actions() {
    const decision = () => {
      const deal = this.#table?.deal;
      return deal && deal.window !== null ? { table: this.#id, deal: deal.id, window: deal.window } : null;
    };
    return {
      move: async (action) => {
        const due = decision();
        return Boolean(due && (await orToast(this.#app.call({ type: "Move", ...due, action }, "Done"))));
      },
      hint: async () => {
        const due = decision();
        const hint = due && (await orToast(this.#app.call({ type: "AskHint", ...due }, "Hint")));
        return decision()?.window === due?.window ? hint : null;
      },
      ask: (question, type) => orToast(this.#app.call({ type: "AskGame", table: this.#id, question }, type)),
    };
  }

  async #showBacklog() {
    this.#showing = true;
    try {
      while (this.#backlog.length) {
        const skipped = this.#backlog.length > LONGEST_BACKLOG && this.#backlog.splice(0, this.#backlog.length - 1);
        const next = this.#backlog.shift();
        if (next) await this.#show(next.frame, next.endsAt, Boolean(skipped));
      }
    } finally {
      this.#showing = false;
    }
  }

  /**
   * @param {TableShown} frame
   * @param {number | null} endsAt
   * @param {boolean} skipped
   */
  async #show({ table, seconds }, endsAt, skipped) {
    const [before, { deal }, stage] = [this.#table, table, this.#stage];
    this.#table = table;
    this.#root.classList.toggle("stopped", Boolean(deal && !deal.running));
    this.#lobby.hidden = Boolean(deal?.scene);
    stage.root.hidden = !deal?.scene;
    this.#drawAround(table);
    if (endsAt === null) stage.clock.stop();
    else stage.clock.run(seconds, endsAt);
    if (!deal?.scene) {
      fill(this.#lobby, table, () => [seatList(this.#app, table), deal && element("p", {}, say("buttons-only"))]);
      if (!deal && table.has_screen) void stage.load(table.game);
      return;
    }
    const isNewDecision = deal.window !== null && (deal.window !== before?.deal?.window || deal.id !== before.deal.id);
    /** @type {Moment["since"]} */
    const since = !before || skipped ? "jumped" : before.deal?.id === deal.id ? "moved" : "dealt";
    const { players, seat, window, hints } = deal;
    stage.badges.turnSeconds = deal.turn_seconds;
    await stage.show(table.game, deal.scene, { players, seat, window, hints, isReplay: false, since });
    if (isNewDecision) cue("turn");
  }

  /**
   * Draws all but the game.
   * @param {TableState} table
   */
  #drawAround(table) {
    const [app, { id, deal, seat }] = [this.#app, table];
    const inHand = Boolean(deal && !deal.over);
    const controls = () =>
      table.controls.filter(({ place }) => place !== "menu").map((each) => controlButton(app, id, each));
    fill(this.#header, [table.title, table.subtitle, seat === null, table.closed], () => [
      app.needsBackButton && iconButton("back", say("back"), app.back),
      element("div", { class: "title" }, element("b", {}, table.title), element("small", {}, table.subtitle)),
      seat !== null && !table.closed && iconButton("smile", say("react"), () => openReactions(app, id)),
      iconButton("menu", say("menu"), () => void sheet(say("menu"), this.#menu)),
    ]);
    fill(this.#menu, { ...table, deal: deal && [deal.id, deal.over] }, () => menuOf(app, table));
    // A player's hand takes the foot of the screen, so in a hand their buttons go over the table.
    const overTable = inHand && seat !== null;
    this.#banner.hidden = !(inHand && table.banner);
    fill(this.#banner, [table.banner, overTable && table.controls], () => [
      element("p", {}, table.banner),
      overTable && element("div", { class: "choices" }, controls()),
    ]);
    this.#footer.hidden = overTable;
    fill(this.#footer, overTable || [table.notes, table.controls, table.closed, deal?.id, inHand], () => [
      !overTable && [!inHand && table.banner, ...table.notes].map((note) => note && element("p", {}, note)),
      element(
        "div",
        { class: "choices" },
        deal?.over && deal.scene && button({ class: "plain" }, () => app.go(`replay-${deal.id}`), say("replay")),
        deal?.over && deal.scene && deal.seat !== null && button({ class: "plain" }, () => app.go(`review-${deal.id}`), say("review")),
        !overTable && controls(),
        table.can_rematch && button({ class: "primary" }, () => this.#rematch(), say("rematch")),
      ),
    ]);
  }

  async #rematch() {
    const opened = await orToast(this.#app.call({ type: "Rematch", table: this.#id }, "Opened"));
    if (opened) this.#app.go(`table-${opened.table}`);
  }

  /** @param {Reacted} frame */
  #showReaction({ seat, reaction }) {
    const places = [this.#stage.badges.at(seat), this.#lobby.querySelector(`[data-seat="${seat}"]`)];
    const anchor = places.find((each) => each?.getClientRects().length) ?? this.#header;
    const name = this.#table?.chairs[seat]?.name ?? "";
    showReaction(anchor, EMOJI[reaction], say("said", { name, words: say(`reaction-${reaction}`) }));
  }
}
