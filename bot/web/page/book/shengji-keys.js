// The keys for a deal of Shengji: who dealt, who joined them, and the attackers' points.

/** @import { ShengjiForm, TablePad } from "../messages.js" */
/** @import { GameKeys } from "./hand-form.js" */

import { element } from "../dom.js";
import { say } from "../texts.js";
import { openKeypad, valueKeys } from "./keypad.js";
import { chip } from "./parts.js";
import { seatKey } from "./seat.js";

/**
 * @param {ShengjiForm} form
 * @param {() => void} changed
 * @returns {GameKeys}
 */
export function shengjiKeys({ hand, levels, groups, most_friends, points, target }, changed) {
  /** @param {Partial<ShengjiForm["hand"]>} fields */
  function set(fields) {
    Object.assign(hand, fields);
    changed();
  }

  /** @param {number} dealer */
  function setDealer(dealer) {
    set({ dealer, friends: hand.friends?.includes(dealer) ? null : hand.friends });
  }

  /** One friend too many takes the place of the first. @param {number} seat */
  function toggleFriend(seat) {
    const old = hand.friends ?? [];
    const friends = old.includes(seat) ? old.filter((other) => other !== seat) : [...old, seat].slice(-most_friends);
    set({ friends: friends.length ? friends : null });
  }

  function askPoints() {
    openKeypad(say("book-pick-points"), "", [
      { label: say("book-below-zero"), look: "plain", take: (number) => set({ points: -number }) },
      { label: say("book-done"), take: (number) => set({ points: number }) },
    ]);
  }

  /** @param {TablePad} table */
  function friendKeys({ seats }) {
    const keys = seats.map(({ name }, seat) => {
      const key = chip(name, Boolean(hand.friends?.includes(seat)), () => toggleFriend(seat));
      key.disabled = seat === hand.dealer;
      return key;
    });
    const nobody = chip(say("book-alone"), hand.friends?.length === 0, () => set({ friends: [] }));
    const prompt = element("div", { class: "prompt" }, element("h2", {}, say("book-who-joined")), nobody);
    return [prompt, element("div", { class: "chip-cloud friends" }, keys)];
  }

  /** @type {GameKeys["draw"]} */
  function draw(table, preview) {
    const seats = table.seats.map(({ name }, seat) => {
      const at = groups.find(({ seats }) => seats.includes(seat))?.level ?? 0;
      const level = element("small", {}, say("book-level", { level: levels[at] ?? "" }));
      const mark =
        seat === hand.dealer ? say("book-dealer") : Boolean(hand.friends?.includes(seat)) && say("book-friend");
      return seatKey(name, mark, [level], seat === hand.dealer, () => setDealer(seat));
    });
    const keys = valueKeys(points, hand.points, (points) => set({ points }), askPoints);
    for (const [index, value] of points.entries()) keys.children[index]?.classList.toggle("attackers", value >= target);
    const jack = () => set({ last_jack: !hand.last_jack });
    return [
      element("h2", {}, say("book-who-dealt")),
      element("div", { class: "sitters compact", "--across": seats.length > 4 ? 3 : 2 }, seats),
      ...(most_friends ? friendKeys(table) : []),
      element("h2", {}, say("book-pick-points")),
      keys,
      preview?.asks_jack && chip(say("book-last-jack"), hand.last_jack, jack),
    ];
  }

  function missing() {
    if (hand.dealer === null) return say("book-who-dealt");
    return say(hand.friends ? "book-pick-points" : "book-who-joined");
  }

  return {
    hand,
    draw,
    summary: (preview) => preview?.lines ?? [missing()],
    isComplete: () => hand.dealer !== null && hand.points !== null && hand.friends !== null,
  };
}
