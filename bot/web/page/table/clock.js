// The viewer's own time for a decision, running down. The bot keeps the real deadline.

import { element } from "../dom.js";
import { cue } from "../feedback.js";
import { say } from "../texts.js";

const HURRY_SECONDS = 5;

export class Clock {
  root = element("div", { class: "clock", role: "timer", hidden: true });
  #timer = 0;

  /**
   * @param {number} seconds The whole time for the decision.
   * @param {number} endsAt On the clock of `performance.now()`.
   */
  run(seconds, endsAt) {
    this.stop();
    const left = Math.max(endsAt - performance.now(), 0) / 1000;
    const whole = Math.ceil(left);
    this.root.hidden = false;
    this.root.textContent = brief(whole);
    this.root.style.setProperty("--left", String(Math.min(left / seconds, 1)));
    this.root.classList.toggle("hurry", whole <= HURRY_SECONDS);
    if (whole === 0) return;
    this.#timer = setTimeout(
      () => {
        if (whole > 1 && whole <= HURRY_SECONDS + 1) cue("tick");
        this.run(seconds, endsAt);
      },
      (left - whole + 1) * 1000 + 5,
    );
  }

  stop() {
    clearTimeout(this.#timer);
    this.root.hidden = true;
  }
}

/**
 * A time in the largest unit that keeps it to two digits.
 * @param {number} seconds
 */
function brief(seconds) {
  if (seconds < 100) return String(seconds);
  if (seconds < 6000) return say("minutes", { count: Math.floor(seconds / 60) });
  return say("hours", { count: Math.floor(seconds / 3600) });
}
