// Shows a deal of mahjong.

/** @import { MahjongScene } from "../messages.js" */
/** @import { GameScreen, Host } from "../table/stage.js" */

import { button, element } from "../dom.js";

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {GameScreen<MahjongScene>}
 */
export function mount(root, host) {
  return {
    async show({ view, move }, { players, window }) {
      const moves = element(
        "div",
        { id: "moves" },
        window !== null && button({ class: "primary" }, () => host.move(move), move),
      );
      root.replaceChildren(
        ...players.map((_, seat) => host.badges.at(seat)),
        host.clock,
        moves,
        element("pre", {}, view),
      );
      host.badges.setTurn(1);
    },
  };
}
