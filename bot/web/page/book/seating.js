// The sheet that opens a real table, or changes who sits at one.

/** @import { Pad, TableGame, TablePad, TableShape } from "../messages.js" */
/** @import { Book } from "./book.js" */

import { button, element, fill } from "../dom.js";
import { confirmed, orToast, sheet } from "../overlays.js";
import { say } from "../texts.js";
import { guestButton } from "./guest.js";
import { chip, chipRow } from "./parts.js";

const FREE = 0;

/**
 * @param {Book} book
 * @param {Pad} pad
 * @param {TablePad | null} table None for a new one.
 * @param {(table: number | null) => void} seated
 */
export function openSeating(book, { table_games, people }, table, seated) {
  let game = /** @type {TableGame} */ (table_games.find((each) => !table || each.game === table.game));
  const own = game.shapes.find(({ seats, partners }) => seats === table?.seats.length && partners === table.partners);
  let shape = own ?? game.usual;
  /** The seats, and then the bench. */
  let lineUp = table ? [...table.seats.map(({ person }) => person), ...table.bench] : [];

  const games = chipRow(say("book-game"), (key) => {
    game = table_games.find((each) => each.game === key) ?? game;
    reshape(game.usual);
  });
  const shapes = chipRow(say("book-size"), (key) => reshape(game.shapes.find(({ label }) => label === key) ?? shape));
  const body = element("div", { class: "seating" });
  const save = button({ class: "primary" }, seat, say(table ? "book-done" : "book-open-table"));
  const closer = table && button({ class: "plain" }, () => close(table), say("book-close-table"));
  const choices = element("div", { class: "choices" }, closer, save);
  const dialog = sheet(table?.title ?? say("book-open-table"), games.node, shapes.node, body, choices);

  /** @param {TableShape} to */
  function reshape(to) {
    shape = to;
    lineUp = lineUp.filter((person) => person !== FREE);
    draw();
  }

  /** Takes someone to the first free seat, from the bench too, or else to the bench. @param {number} person */
  function add(person) {
    const [free, at] = [lineUp.indexOf(FREE), lineUp.indexOf(person)];
    if (at >= 0 && at < shape.seats) return;
    if (at >= 0) lineUp.splice(at, 1);
    if (free >= 0) lineUp[free] = person;
    else if (at < 0) lineUp.push(person);
    draw();
  }

  /** @param {number} person */
  async function addGuest(person) {
    people = (await orToast(book.ask({ type: "ShowPad", corrects: null }, "Pad")))?.people ?? people;
    if (!lineUp.includes(person)) add(person);
  }

  /** @param {number} index */
  function seatKey(index) {
    const name = people.find(({ id }) => id === lineUp[index])?.name;
    const parts = [
      element("span", { class: "place" }, String(index + 1)),
      element("span", {}, name ?? say("book-free-seat")),
    ];
    if (!name) return element("div", { class: "line-up free" }, parts);
    function free() {
      lineUp[index] = FREE;
      draw();
    }
    return button({ class: "line-up", "aria-label": say("book-unseat", { name }) }, free, parts);
  }

  function draw() {
    while (lineUp.length < shape.seats) lineUp.push(FREE);
    const isFull = !lineUp.includes(FREE);
    games.show(table ? [] : table_games.map(({ game, name }) => ({ key: game, label: name })), game.game);
    shapes.show(
      game.shapes.map(({ label }) => ({ key: label, label })),
      shape.label,
    );
    save.disabled = !isFull;
    fill(body, [lineUp, shape, people], () => [
      element(
        "div",
        { class: "sitters" },
        lineUp.slice(0, shape.seats).map((_, index) => seatKey(index)),
      ),
      element("p", { class: "small" }, say(isFull ? "book-seat-more" : "book-seat-order")),
      element("div", { class: "chip-cloud" }, people.map(personKey), guestButton(book, addGuest)),
    ]);
  }

  /** A seated person keeps their key, so that no name moves under a finger. @param {Pad["people"][number]} person */
  function personKey({ id, name }) {
    const at = lineUp.indexOf(id);
    const key = chip(at >= shape.seats ? `${name} · ${say("book-bench")}` : name, at >= shape.seats, () => add(id));
    key.disabled = at >= 0 && at < shape.seats;
    return key;
  }

  function seat() {
    const { seats, partners } = shape;
    const fields = { table: table?.slot.table ?? null, game: game.game, seats, partners, people: [...lineUp] };
    return book.command({ type: "SeatPeople", ...fields }, ({ subject }) => {
      dialog.close();
      seated(subject);
    });
  }

  /** @param {TablePad} table */
  async function close({ slot }) {
    if (!(await confirmed(say("book-close-table"), say("book-close-about")))) return;
    await book.command({ type: "CloseTable", table: slot.table }, () => dialog.close());
  }

  draw();
}
