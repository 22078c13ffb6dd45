// Lets each public event be seen and heard: declarations, plays, failed throws and tricks won.

/** @import { ShengjiFault, ShengjiScene, ShengjiTrick } from "../messages.js" */
/** @import { Moment } from "../table/stage.js" */
/** @import { Place, Places } from "./places.js" */

import { cue } from "../feedback.js";
import { mayMove, pause } from "../motion.js";
import { say, signed } from "../texts.js";
import { spoken, spokenCall } from "./cards.js";
import { swell } from "./scoreboard.js";

const TRICK_MS = 750;
const FAULT_MS = 650;

/**
 * Brings the table to a scene.
 * @param {Places} places
 * @param {ShengjiScene | null} before Null if what came between is not to be shown.
 * @param {ShengjiScene} scene
 * @param {Moment} moment
 */
export async function showOnTable(places, before, scene, { seat, isReplay }) {
  const { trick, last_trick: last } = scene;
  const shown = trick?.plays[trick.leader].length ? trick : (last ?? trick);
  if (!shown) {
    const changed = places.showDeclaration(scene, seat);
    return before ? flyIn(changed, "claim") : undefined;
  }
  if (!before) return void places.showTrick(scene, shown);
  if (before.step === scene.step) return;
  const fault = newFault(before, scene);
  if (fault) await showFault(places.all[fault.seat], fault, scene);
  if (fault && !fault.shown.length) return void places.showTrick(scene, trick ?? shown);
  const changed = places.showTrick(scene, shown);
  for (const friend of newFriends(before, scene)) {
    cue("claim");
    void swell(places.all[friend].root.querySelector(".notes") ?? places.root);
  }
  if (!fault) await flyIn(changed, "card");
  // With no motion, a trick lies there until the next lead. It could not be seen otherwise.
  if (shown !== last || isReplay || !mayMove()) return;
  await pause(TRICK_MS);
  const { home } = places.all[shown.winner];
  for (const place of places.all) place.stamp("");
  cue("draw");
  await Promise.all(places.all.map((place) => place.flyOut(home)));
  if (trick) places.showTrick(scene, trick);
}

/**
 * @param {Place[]} changed
 * @param {"card" | "claim"} sound
 */
async function flyIn(changed, sound) {
  if (changed.length) cue(sound);
  await Promise.all(changed.map((place) => place.flyIn()));
}

/**
 * Shows the whole of a failed throw, or that a play was taken back, with the fine.
 * @param {Place} place
 * @param {ShengjiFault} fault
 * @param {ShengjiScene} scene
 */
async function showFault(place, { shown, fine }, { trumps }) {
  if (place.lay(shown, trumps)) await place.flyIn();
  const what = say(shown.length ? "shengji-throw-failed" : "shengji-revoked");
  place.stamp(fine ? `${what} ${signed(-fine)}` : what, "fault");
  cue("error");
  await place.shake();
  await pause(FAULT_MS);
}

/**
 * @param {ShengjiScene} before
 * @param {ShengjiScene} scene
 */
export function newFault(before, scene) {
  const latest = scene.faults.at(-1);
  return latest && latest.number !== before.faults.at(-1)?.number ? latest : null;
}

/**
 * @param {ShengjiScene} before
 * @param {ShengjiScene} scene
 */
function newFriends(before, { seats }) {
  const isNew = (/** @type {number} */ seat) => seats[seat].side === "dealers" && before.seats[seat].side !== "dealers";
  return before.phase === "playing" ? [...seats.keys()].filter(isNew) : [];
}

/**
 * Says in words what has happened between two scenes, for a screen reader.
 * @param {ShengjiScene} before
 * @param {ShengjiScene} scene
 * @param {string[]} names
 */
export function narrate(before, scene, names) {
  const { declaration, last_trick: last, dealer, calls } = scene;
  const lines = [newFault(before, scene)?.text];
  if (declaration && declaration.seat !== null && String(declaration.cards) !== String(before.declaration?.cards)) {
    lines.push(say("shengji-says-declared", { name: names[declaration.seat], cards: spoken(declaration.cards) }));
  }
  if (dealer !== null && calls.length > before.calls.length) {
    lines.push(say("shengji-says-called", { name: names[dealer], calls: calls.map(spokenCall).join(", ") }));
  }
  /** @type {ShengjiTrick | null | undefined} */
  const trick = [scene.trick, last].find((each) => each && each.number === before.trick?.number);
  if (trick && before.turn !== null && trick.plays[before.turn].length) {
    lines.push(say("shengji-says-played", { name: names[before.turn], cards: spoken(trick.plays[before.turn]) }));
  }
  lines.push(...newFriends(before, scene).map((seat) => say("shengji-says-friend", { name: names[seat] })));
  if (trick && trick === last) lines.push(say("shengji-says-won", { name: names[last.winner], points: last.points }));
  return [...lines, scene.status].filter(Boolean).join(" ");
}
