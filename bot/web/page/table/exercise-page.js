// Shows a position to try at the game's own table, and what comes of the move.

/** @import { OpenPage } from "../main.js" */
/** @import { ExerciseShown, ExerciseTried, PageLink } from "../messages.js" */
/** @import { Moment, Scene } from "./stage.js" */

import { Refusal } from "../connection.js";
import { button, element, iconButton, loadStyles } from "../dom.js";
import { showNotice } from "../notice.js";
import { orToast } from "../overlays.js";
import { say } from "../texts.js";
import { Stage } from "./stage.js";

const STEP_MS = 500;

/** @type {OpenPage} */
export function openExercise(root, app, _id, name) {
  /** @type {ExerciseShown | null} */
  let exercise = null;
  let hasLeft = false;
  const stage = new Stage({
    move,
    hint: async () => null,
    ask: (question, type) => orToast(app.call({ type: "AskExerciseGame", name, question }, type)),
  });
  const title = element("b");
  const words = element("p", { "aria-live": "polite" });
  const ways = element("div", { class: "ways" });
  const card = element("section", { class: "exercise-card" }, words, ways);

  async function refresh() {
    if (exercise) return;
    try {
      [exercise] = await Promise.all([
        app.call({ type: "AskExercise", name }, "ExerciseShown"),
        loadStyles("table/exercise.css"),
      ]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return showNotice(root, error.message, app);
    }
    title.textContent = exercise.title;
    words.textContent = exercise.task;
    await show(exercise.scene, exercise.window, "jumped");
  }

  /** @param {string} action */
  async function move(action) {
    const tried = await orToast(app.call({ type: "TryMove", name, action }, "ExerciseTried"));
    // As at a table, the game hears that its move was taken before it is shown what follows.
    if (tried) setTimeout(showOutcome, 0, tried);
    return Boolean(tried);
  }

  /** @param {ExerciseTried} tried */
  async function showOutcome({ is_good, text, scenes, links }) {
    for (const [index, scene] of scenes.entries()) {
      if (index) await new Promise((resolve) => setTimeout(resolve, STEP_MS));
      if (hasLeft) return;
      await show(scene, null, "moved");
    }
    // A table clears a finished trick away. Shown afresh, it stays there to be looked at.
    await show(scenes[scenes.length - 1], null, "jumped");
    const again = { label: say("try-again"), page: `try-${name}`, is_main: !is_good };
    card.dataset.verdict = is_good ? "good" : "bad";
    words.textContent = say(is_good ? "exercise-good" : "exercise-bad", { text });
    ways.replaceChildren(...[again, ...links].map(way));
    ways.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {PageLink} link */
  function way({ label, page, is_main }) {
    return button({ class: is_main ? "primary" : "plain" }, () => app.replace(page), label);
  }

  /**
   * @param {Scene} scene
   * @param {number | null} window
   * @param {Moment["since"]} since
   */
  async function show(scene, window, since) {
    if (!exercise) return;
    const { game, players, seat } = exercise;
    await stage.show(game, scene, { players, seat, window, hints: false, isReplay: false, since });
  }

  root.classList.add("felt");
  const close = iconButton("close", say("close"), app.back);
  root.append(element("header", {}, element("div", { class: "title" }, title), close), card, stage.root);
  return {
    refresh,
    leave() {
      hasLeft = true;
      void stage.unmount();
    },
  };
}
