// Steps through a finished deal with every hand shown.

/** @import { OpenPage } from "../main.js" */

import { Refusal } from "../connection.js";
import { element, iconButton } from "../dom.js";
import { showNotice } from "../notice.js";
import { say } from "../texts.js";
import { NO_ACTIONS, Stage } from "./stage.js";

const STEP_MS = 1100;

/** @type {OpenPage} */
export function openReplay(root, app, deal) {
  let [wanted, shown, last, timer, busy] = [0, -1, 0, 0, false];
  const stage = new Stage(NO_ACTIONS);
  const count = element("small");
  const caption = element("p", { class: "caption", "aria-live": "polite" });
  const slider = element("input", { type: "range", min: 0, value: 0, "aria-label": say("replay") });
  const play = iconButton("play", say("replay-play"), () => setPlaying(true));
  const stop = iconButton("pause", say("replay-stop"), () => setPlaying(false));

  /** Shows steps until the one that is wanted is on the screen. */
  async function catchUp() {
    if (busy) return;
    busy = true;
    try {
      while (shown !== wanted) await show(wanted);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showNotice(root, error.message, app);
    }
    busy = false;
  }

  /** @param {number} number */
  async function show(number) {
    const step = await app.call({ type: "AskReplay", deal, step: number }, "ReplayStep");
    const since = number > 0 && number === shown + 1 ? "moved" : "jumped";
    [shown, last] = [number, step.last_step];
    slider.max = String(last);
    count.textContent = say("replay-step", { step: step.step, steps: last });
    caption.textContent = step.caption;
    const { players, seat } = step;
    await stage.show(step.game, step.scene, { players, seat, window: null, hints: false, isReplay: true, since });
  }

  /** @param {number} number */
  function goTo(number) {
    wanted = Math.min(Math.max(number, 0), last);
    slider.value = String(wanted);
    if (wanted === last) setPlaying(false);
    void catchUp();
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    const hadFocus = [play, stop].some((each) => each === document.activeElement);
    [play.hidden, stop.hidden] = [playing, !playing];
    if (hadFocus) (playing ? stop : play).focus();
    if (!playing) return;
    timer = setInterval(() => busy || goTo(wanted + 1), STEP_MS);
    goTo(wanted === last ? 0 : wanted + 1);
  }

  slider.addEventListener("input", () => goTo(Number(slider.value)));
  setPlaying(false);
  const title = element("div", { class: "title" }, element("b", {}, say("replay")), count);
  const previous = iconButton("back", say("replay-previous"), () => goTo(wanted - 1));
  const next = iconButton("next", say("replay-next"), () => goTo(wanted + 1));
  root.classList.add("felt");
  root.append(
    element("header", {}, title, iconButton("close", say("close"), app.back)),
    stage.root,
    element("footer", {}, caption, element("div", { class: "transport" }, previous, play, stop, next, slider)),
  );
  return {
    refresh: catchUp,
    leave() {
      setPlaying(false);
      void stage.unmount();
    },
  };
}
