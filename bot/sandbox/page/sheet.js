// One person's open Mini App: a sheet over their chat, or a bar under it while it is minimised.

import { Bridge } from "./bridge.js";
import { find } from "./elements.js";
import { translate } from "./texts.js";

export class Sheet {
  #node;
  #bridge;
  #onClose;
  #minimised = false;
  #mine = true;

  /**
   * @param {string} url What the sandbox gave for this launch.
   * @param {{person: number, dark: boolean, openLink: (url: string) => void, onClose: () => void}} options
   */
  constructor(url, { person, dark, openLink, onClose }) {
    const template = find(document, "#sheet", HTMLTemplateElement);
    this.#node = find(document.importNode(template.content, true), ".app");
    this.#node.dataset.app = String(person);
    this.#onClose = onClose;
    translate(this.#node);

    const frame = find(this.#node, "iframe", HTMLIFrameElement);
    const back = find(this.#node, "[data-back]");
    const ready = () => frame.classList.add("ready");
    this.#bridge = new Bridge(frame, url, dark, {
      ready,
      openLink,
      close: () => this.close(),
      showBack(visible) {
        back.hidden = !visible;
      },
    });
    frame.onload = ready;
    back.onclick = () => this.#bridge.pressBack();
    find(this.#node, "[data-minimise]").onclick = () => this.setMinimised(true);
    find(this.#node, "[data-restore]").onclick = () => this.setMinimised(false);
    for (const button of this.#node.querySelectorAll("[data-close]")) {
      button.addEventListener("click", () => this.close());
    }
    document.body.append(this.#node);
    this.setMinimised(false);
  }

  /**
   * Shows the sheet only while its owner is the chosen person. Meanwhile the app goes on running.
   * @param {{mine: boolean, title: string, dark: boolean}} view
   */
  show({ mine, title, dark }) {
    this.#mine = mine;
    for (const name of this.#node.querySelectorAll("[data-title]")) name.textContent = title;
    find(this.#node, "iframe").title = title;
    this.#bridge.setDark(dark);
    this.#draw();
  }

  /** @param {boolean} minimised */
  setMinimised(minimised) {
    this.#minimised = minimised;
    this.#draw();
    find(this.#node, minimised ? "[data-restore]" : "iframe").focus({ preventScroll: true });
  }

  close() {
    this.#bridge.end();
    this.#node.remove();
    this.#onClose();
  }

  #draw() {
    const open = this.#mine && !this.#minimised;
    this.#node.dataset.state = open ? "open" : this.#mine ? "minimised" : "away";
    this.#bridge.setVisible(open);
  }
}
