// The keys for a hand of mahjong: the winner, their tai, and then any of the others' bases.

/** @import { HandPreview, MahjongForm, TablePad } from "../messages.js" */
/** @import { GameKeys } from "./hand-form.js" */

import { button, element } from "../dom.js";
import { say } from "../texts.js";
import { openKeypad, valueKeys } from "./keypad.js";
import { chip, choose, gainOf } from "./parts.js";
import { seatKey } from "./seat.js";

const COMMON = Array.from({ length: 23 }, (_, value) => value);

/**
 * @param {MahjongForm} form
 * @param {() => void} changed
 * @returns {GameKeys}
 */
export function mahjongKeys({ hand }, changed) {
  /** The seat whose number the keys set: the winner's tai, or another's base. */
  let active = hand.winner;
  // The bases only settle the losers among themselves.
  const hasBases = hand.bases.length > 2;

  /** @param {number} seat */
  function tapSeat(seat) {
    if (hand.tai === null || !hasBases) Object.assign(hand, { winner: seat, drawn: false });
    active = seat;
    changed();
  }

  /** @param {number} value */
  function setNumber(value) {
    if (active === hand.winner) hand.tai = value;
    else if (active !== null) hand.bases[active] = value;
    changed();
  }

  /** @param {boolean} drawn */
  function clearWinner(drawn) {
    Object.assign(hand, { drawn, winner: null, tai: null, bases: hand.bases.map(() => 0) });
    active = null;
    changed();
  }

  /** @param {TablePad} table */
  function askDealer({ seats }) {
    const chips = seats.map(({ name }, seat) => ({ key: String(seat), label: name }));
    choose(say("book-who-dealt"), chips, String(hand.dealer), (seat) => {
      hand.dealer = Number(seat);
      changed();
    });
  }

  /**
   * @param {TablePad} table
   * @param {HandPreview | null} preview
   */
  function seatKeys({ seats }, preview) {
    return seats.map(({ name, total }, seat) => {
      const won = seat === hand.winner;
      const base = hasBases && say("book-base", { base: hand.bases[seat] ?? 0 });
      const number = hand.tai !== null && (won ? say("book-tai", { tai: hand.tai }) : base);
      const gain = hand.winner === null ? total : preview?.gains[seat];
      const details = [element("small", {}, number), gain && gainOf(gain)];
      const mark = seat === hand.dealer && say("book-dealer");
      return seatKey(won ? `🏆 ${name}` : name, mark, details, seat === active, () => tapSeat(seat));
    });
  }

  /** @type {GameKeys["draw"]} */
  function draw(table, preview) {
    const seats = element("div", { class: active === null ? "sitters large" : "sitters" }, seatKeys(table, preview));
    if (active === null) {
      const others = [
        chip(say("book-drawn"), hand.drawn, () => clearWinner(!hand.drawn)),
        button({ class: "chip" }, () => askDealer(table), say("book-other-dealer")),
      ];
      return [element("h2", {}, say("book-who-won")), seats, element("div", { class: "choices" }, others)];
    }
    const isTai = active === hand.winner;
    const prompt = say(isTai ? "book-pick-tai" : "book-pick-base", { name: table.seats[active]?.name ?? "" });
    const other = () => openKeypad(prompt, "", [{ label: say("book-done"), take: setNumber }]);
    const again = button({ class: "link" }, () => clearWinner(false), say("book-other-winner"));
    const keys = valueKeys(COMMON, isTai ? hand.tai : (hand.bases[active] ?? 0), setNumber, other);
    return [seats, element("div", { class: "prompt" }, element("h2", {}, prompt), again), keys];
  }

  /** Each seat's key shows the rest of the preview. @param {HandPreview | null} preview */
  function summary(preview) {
    const hint = hasBases && hand.tai !== null ? [say("book-bases-hint")] : [];
    return [...(preview?.lines.slice(0, 1) ?? []), ...hint];
  }

  return { hand, draw, summary, isComplete: () => hand.drawn || hand.tai !== null };
}
