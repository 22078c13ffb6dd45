// The form for everybody's net in any game. It says how far they are from summing to zero.

/** @import { Member, Nets, NetsPreview, Pad } from "../messages.js" */
/** @import { Book } from "./book.js" */

import { button, element, fill } from "../dom.js";
import { cue } from "../feedback.js";
import { orToast, toast } from "../overlays.js";
import { say } from "../texts.js";
import { latestOnly } from "./book.js";
import { guestButton } from "./guest.js";
import { openKeypad } from "./keypad.js";
import { choose, gainOf, nameField } from "./parts.js";
import { recordBar } from "./record-bar.js";

const CENTS = 100;
const LONGEST_GAME = 24;

/**
 * @param {Book} book
 * @param {(() => unknown) | null} endCorrection For a correction, what leaves it.
 */
export function netsForm(book, endCorrection) {
  const latest = latestOnly();
  const body = element("div", { class: "form-body" });
  const bar = recordBar(
    () => book.command({ type: "RecordNets", nets: entered }, endCorrection ?? clear),
    endCorrection ?? clear,
  );
  const node = element("div", { class: "form" }, body, bar.node);
  /** @type {Pad} */
  let pad;
  /** @type {Nets} */
  let entered;
  /** @type {NetsPreview | null} */
  let preview = null;
  /** In the order in which they were first shown, so that no name moves under a finger. @type {Map<number, Member>} */
  const people = new Map();

  /** @param {Pad} now */
  function show(now) {
    pad = now;
    for (const person of now.people) people.set(person.id, person);
    void update(entered ?? now.nets);
    return node;
  }

  function clear() {
    preview = null;
    void update({ ...entered, nets: [] });
  }

  /** @param {Nets} nets */
  async function update(nets) {
    entered = nets;
    draw(true);
    const answer = await latest(() => orToast(book.ask({ type: "PreviewNets", nets }, "NetsPreview")));
    if (!answer) return;
    preview = answer;
    draw(false);
  }

  /**
   * @param {number} person
   * @param {number | null} net None for someone who did not play.
   */
  function give(person, net) {
    cue("select");
    const others = entered.nets.filter((each) => each.person !== person);
    void update({ ...entered, nets: net === null ? others : [...others, { person, net }] });
  }

  /** The figures stay as they were written. @param {string} currency */
  function setCurrency(currency) {
    const [was, now] = [entered.currency ? CENTS : 1, currency ? CENTS : 1];
    const nets = entered.nets.map(({ person, net }) => ({ person, net: (net * now) / was }));
    if (nets.every(({ net }) => Number.isInteger(net))) void update({ ...entered, currency, nets });
    else toast(say("book-whole-points"));
  }

  function askGame() {
    const setGame = (/** @type {string} */ game) => void update({ ...entered, game });
    const other = nameField(say("book-other-game"), LONGEST_GAME, (game) => {
      dialog.close();
      setGame(game);
    });
    const dialog = choose(say("book-game"), pad.games, entered.game, setGame, other);
  }

  /**
   * @param {Member} person
   * @param {boolean} plays
   */
  function askNet({ id, name }, plays) {
    const out = { label: say("book-left-out"), look: "plain", needsNoNumber: true, take: () => give(id, null) };
    openKeypad(name, entered.currency, [
      ...(plays ? [out] : []),
      { label: say("book-lost"), look: "danger", take: (number) => give(id, -number) },
      { label: say("book-won"), look: "primary won", take: (number) => give(id, number) },
    ]);
  }

  /**
   * @param {Member} person
   * @param {boolean} isStale
   */
  function row(person, isStale) {
    const line = preview?.lines.find((each) => each.person === person.id);
    const plays = entered.nets.some((each) => each.person === person.id);
    const net = plays && line ? [gainOf(line.net), element("small", {}, line.worth)] : [];
    const name = element("span", { class: "words" }, element("span", {}, person.name));
    const main = button({}, () => askNet(person, plays), name, element("span", { class: "gains" }, net));
    if (!(line && preview?.excess)) return element("div", { class: "row net" }, main);
    const details = { name: person.name, net: line.rest.text };
    const attributes = { class: "chip", disabled: isStale, "aria-label": say("book-give-rest", details) };
    const rest = button(attributes, () => give(person.id, line.rest.value), say("book-rest", details));
    return element("div", { class: "row net" }, main, rest);
  }

  /** @param {boolean} isStale Whether the preview is of what was entered before. */
  function draw(isStale) {
    const { game, currency } = entered;
    const unit = pad.currencies.find(({ key }) => key === currency)?.label ?? currency;
    const askUnit = () => choose(say("book-unit"), pad.currencies, currency, setCurrency);
    const gameName = pad.games.find(({ key }) => key === game)?.label ?? game;
    const everyone = [...people.values()];
    body.classList.toggle("stale", isStale);
    fill(body, [entered, preview, everyone, isStale], () => [
      element(
        "div",
        { class: "choices" },
        option(say("book-game"), gameName, askGame),
        option(say("book-unit"), unit, askUnit),
      ),
      element(
        "div",
        { class: "rows" },
        everyone.map((person) => row(person, isStale)),
      ),
      guestButton(book, () => {}),
    ]);
    const isBegun = entered.nets.length > 0;
    bar.show([(isBegun && preview?.note) || say("book-nets-hint")], isBegun && Boolean(preview?.can_record), isStale);
  }

  return { show };
}

/**
 * @param {string} label
 * @param {string} value
 * @param {() => unknown} press
 */
function option(label, value, press) {
  return button({ class: "option" }, press, element("small", {}, label), " ", element("b", {}, value));
}
