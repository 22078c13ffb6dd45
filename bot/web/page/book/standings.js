// The tab of who is ahead: a period and a game by chips, their chart and ranking, and the levels.

/** @import { Ranked, Ranking, Standings } from "../messages.js" */
/** @import { Book } from "./book.js" */
/** @import { Tab } from "./page.js" */

import { button, element, fill } from "../dom.js";
import { orToast } from "../overlays.js";
import { say } from "../texts.js";
import { latestOnly } from "./book.js";
import { chartOf } from "./chart.js";
import { card, chipRow, gainOf, words } from "./parts.js";

/**
 * @param {Book} book
 * @param {() => unknown} openPad
 * @returns {Tab}
 */
export function standingsTab(book, openPad) {
  const wanted = { period: "", ranking: "" };
  const latest = latestOnly();
  const periods = chipRow(say("book-periods"), (period) => refresh({ period }));
  const rankings = chipRow(say("book-game"), (ranking) => refresh({ ranking }));
  const body = element("div", { class: "cards" });
  const chart = chartOf();

  async function refresh(change = {}) {
    Object.assign(wanted, change);
    const standings = await latest(() => orToast(book.ask({ type: "ShowStandings", ...wanted }, "Standings")));
    if (!standings) return;
    periods.show(standings.periods, standings.period);
    rankings.show(standings.rankings, standings.ranking?.key ?? "");
    fill(body, standings, () => draw(standings));
  }

  /** @param {Standings} standings */
  function draw({ heading, ranking, levels }) {
    const [title = "", ...rest] = heading;
    const head = element("div", { class: "row heading" }, words(title, ...rest, ranking?.title ?? ""));
    const start = button({ class: "primary" }, openPad, say("book-start"));
    const nothing = element("div", { class: "blank" }, element("p", {}, say("book-no-play")), start);
    return [
      card("", [head, ...(ranking ? rankingRows(ranking) : [nothing])]),
      levels.map(({ title, lines }) =>
        card(title, [
          element(
            "div",
            { class: "lines" },
            lines.map((line) => element("p", {}, line)),
          ),
        ]),
      ),
    ];
  }

  /** @param {Ranking} ranking */
  function rankingRows(ranking) {
    // By id, so that a player keeps their colour when the order changes.
    const charted = ranking.players.filter((player) => player.running.length).sort((a, b) => a.person - b.person);
    /** @type {Ranked | null} */
    let singled = null;
    const rows = ranking.players.map((player) => {
      const parts = [
        element("span", { class: "place", "data-series": charted.indexOf(player) }, String(player.rank)),
        words(player.is_own ? say("name-you", { name: player.name }) : player.name, player.record),
        gainOf(player.total),
      ];
      if (!charted.includes(player)) return element("div", { class: "row ranked" }, parts);
      return button({ class: "row ranked", "aria-pressed": "false" }, () => single(player), parts);
    });
    /** @param {Ranked} player */
    function single(player) {
      singled = singled === player ? null : player;
      for (const [index, row] of rows.entries()) {
        if (row.matches("button")) row.setAttribute("aria-pressed", String(ranking.players[index] === singled));
      }
      chart.show(ranking, charted, singled);
    }
    chart.show(ranking, charted, null);
    return [chart.node, ...rows];
  }

  return { node: element("div", { class: "tab" }, periods.node, rankings.node, body), refresh };
}
