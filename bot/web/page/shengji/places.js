// The players round the table, each with the cards that lie before them.

/** @import { ShengjiScene, ShengjiTrick } from "../messages.js" */
/** @import { Badges } from "../table/badges.js" */
/** @import { Moment } from "../table/stage.js" */

import { element, fill } from "../dom.js";
import { animate, flyFrom, flyTo } from "../motion.js";
import { say } from "../texts.js";
import { back, fan } from "./cards.js";

/** One player's badge, what is known of them, and their cards on the table. */
export class Place {
  #notes = element("div", { class: "notes" });
  #stamp = element("span", { class: "stamp" });
  #cards = element("div", { class: "laid" });
  /** In a replay, their hand. */
  held = element("div", { class: "held" });
  #badge;

  /** @param {HTMLElement} badge */
  constructor(badge) {
    this.#badge = badge;
    const who = element("div", { class: "who" }, badge, this.#notes);
    const spot = element("div", { class: "spot" }, this.#cards, this.#stamp);
    this.root = element("div", { class: "place" }, element("div", {}, who, this.held, spot));
  }

  /** Where their cards come from, and where their tricks go. */
  get home() {
    return (this.#badge.querySelector(".avatar") ?? this.#badge).getBoundingClientRect();
  }

  /**
   * @param {ShengjiScene} scene
   * @param {number} seat
   * @param {number | null} viewer
   */
  describe(scene, seat, viewer) {
    this.root.dataset.side = scene.seats[seat].side;
    const notes = notesOn(scene, seat, viewer);
    fill(this.#notes, notes, () => notes.map(([kind, text]) => element("span", { class: kind }, text)));
  }

  /**
   * Lays cards before the player, and says whether they differ from those that lay there.
   * @param {string[]} cards
   * @param {string[]} trumps
   */
  lay(cards, trumps) {
    return fill(this.#cards, [cards, cards.length && trumps], () => cards.length > 0 && fan(cards, trumps));
  }

  /**
   * @param {string} text
   * @param {"winning" | "fault" | "note"} [kind]
   */
  stamp(text, kind = "note") {
    this.#stamp.textContent = text;
    this.root.dataset.stamp = text && kind;
  }

  /** @param {DOMRect[]} [from] Where each card was. */
  async flyIn(from = []) {
    const faces = [...this.#cards.querySelectorAll(".face")];
    await Promise.all(faces.map((face, index) => flyFrom(face, from[index] ?? this.home, { duration: 220 })));
  }

  /** @param {DOMRect} to */
  async flyOut(to) {
    const faces = [...this.#cards.querySelectorAll(".face")];
    await Promise.all(faces.map((face) => flyTo(face, to, { duration: 300, easing: "ease-in", fill: "forwards" })));
    this.lay([], []);
  }

  shake() {
    const transform = [0, -7, 7, -5, 5, 0].map((x) => `translateX(${x}px)`);
    return animate(this.#cards, { transform }, { duration: 380, easing: "linear" });
  }
}

export class Places {
  centre = element("div", { class: "centre" });
  root = element("div", { class: "places" });
  /** By seat. @type {Place[]} */
  all = [];
  #badges;

  /** @param {Badges} badges */
  constructor(badges) {
    this.#badges = badges;
  }

  /**
   * Seats the players with the viewer at the bottom, and says what is known of each.
   * @param {ShengjiScene} scene
   * @param {Moment} moment
   */
  seat(scene, { seat: viewer, isReplay }) {
    const count = scene.seats.length;
    fill(this.root, [count, viewer], () => {
      this.all = scene.seats.map((_, seat) => new Place(this.#badges.at(seat)));
      const inOrder = this.all.map((_, steps) => this.all[((viewer ?? 0) + steps) % count].root);
      return [inOrder, this.centre];
    });
    this.root.dataset.seats = String(count);
    this.all.forEach((place, seat) => {
      place.describe(scene, seat, viewer);
      const hand = isReplay ? scene.seats[seat].hand : [];
      fill(place.held, [hand, scene.trump], () => hand.length > 0 && handFan(hand, scene.trumps));
    });
  }

  /**
   * Lays out a trick, and gives the places whose cards are new.
   * @param {ShengjiScene} scene
   * @param {ShengjiTrick} trick
   */
  showTrick({ trumps }, { plays, winner, leader, points }) {
    const isComplete = plays.every((cards) => cards.length);
    fill(this.centre, points, () => points > 0 && element("b", { class: "pot" }, say("shengji-points", { points })));
    return this.all.filter((place, seat) => {
      if (!plays[seat].length) place.stamp("");
      else if (seat === winner) place.stamp(say(isComplete ? "shengji-won" : "shengji-winning"), "winning");
      else place.stamp(seat === leader ? say("shengji-led") : "");
      return place.lay(plays[seat], trumps) && plays[seat].length;
    });
  }

  /**
   * Shows the table before the first trick, and gives the places whose cards are new.
   * @param {ShengjiScene} scene
   * @param {number | null} viewer
   */
  showDeclaration({ declaration, sealed, trumps, phase, pick, kitty_size }, viewer) {
    const turned = declaration?.seat === null ? declaration.cards : [];
    const backs = pick || turned.length ? 0 : phase === "declaring" ? 4 : kitty_size / 2;
    fill(this.centre, [turned, backs, phase], () => [
      turned.length > 0 && element("div", { class: "laid" }, fan(turned, trumps)),
      turned.length > 0 && element("small", {}, say("shengji-turned")),
      backs > 0 && element("div", { class: "pile" }, Array.from({ length: backs }, back)),
      backs > 0 && phase !== "declaring" && element("small", {}, say("shengji-kitty")),
    ]);
    return this.all.filter((place, seat) => {
      const stands = declaration?.seat === seat;
      const isSealed = seat === viewer && sealed.length > 0;
      const cards = isSealed ? sealed : stands ? declaration.cards : [];
      place.stamp(stands && !isSealed ? say("shengji-declared") : "", "winning");
      return place.lay(cards, trumps) && cards.length;
    });
  }
}

/**
 * A whole hand in little room.
 * @param {string[]} cards
 * @param {string[]} trumps
 */
export function handFan(cards, trumps) {
  return fan(cards, trumps, cards.length > 13 ? 2 : 1);
}

/**
 * A player's part in the deal and, where friends are called, their own level and points.
 * @param {ShengjiScene} scene
 * @param {number} seat
 * @param {number | null} viewer
 * @returns {[kind: string, text: string][]}
 */
export function notesOn({ seats, dealer, has_friends, phase }, seat, viewer) {
  const { side, level, points } = seats[seat];
  const isPartner = viewer !== null && seat !== viewer && side === seats[viewer].side && side !== "unknown";
  /** @type {[string, string][]} */
  const notes = [];
  if (seat === dealer) notes.push(["chip dealers", say("shengji-dealer")]);
  else if (has_friends && side === "dealers" && dealer !== null) notes.push(["chip dealers", say("shengji-friend")]);
  else if (isPartner) notes.push([`chip ${side}`, say("shengji-partner")]);
  else if (side !== "unknown") notes.push(["unseen", say(`shengji-side-${side}`)]);
  if (!has_friends) return notes;
  const showsPoints = phase === "playing" && points !== 0 && side !== "dealers";
  return [...notes, ["own", showsPoints ? say("shengji-points", { points }) : say("shengji-level", { level })]];
}
