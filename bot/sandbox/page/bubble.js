// Draws one message. An edit redraws only the parts that it changed.

/** @import { Actions, Button, Download, Message, Photo, User } from "./types.js" */

import { fileUrl } from "./api.js";
import { avatar, element, fill, hue, icon } from "./elements.js";
import { entitiesOf, formatted, textOf } from "./formatting.js";
import { say } from "./texts.js";

/**
 * The sender's name and a summary of a message, as a reply shows them.
 * @param {Message} message
 */
export function quoted(message) {
  const summary = textOf(message) || message.document?.file_name || say("photo");
  return [element("b", { dir: "auto" }, message.from.first_name), element("span", { dir: "auto" }, summary)];
}

export class Bubble {
  #message;
  #drawn = false;
  #actions;
  #attachment = element("div", { class: "attachment" });
  #words = element("div", { class: "words", dir: "auto", "data-words": "" });
  #keyboard = element("div", { class: "keyboard" });

  /**
   * @param {Message} message
   * @param {User} me
   * @param {Actions} actions
   */
  constructor(message, me, actions) {
    this.#message = message;
    this.#actions = actions;
    const { from, reply_to_message: parent } = message;
    if (!(textOf(message) || message.photo || message.document)) {
      this.node = element("p", { class: "service" }, say("group-changed"));
      return;
    }
    const mine = from.id === me.id;
    const showsSender = !mine && message.chat.type !== "private";
    const bubble = element(
      "div",
      { class: "bubble" },
      showsSender && element("div", { class: "sender", dir: "auto", "data-hue": hue(from) }, from.first_name),
      parent && element("div", { class: "quote", "data-hue": hue(parent.from) }, ...quoted(parent)),
      this.#attachment,
      this.#words,
    );
    const reply = { "data-reply": "", "aria-label": say("reply"), title: say("reply") };
    this.node = element(
      "article",
      {
        class: mine ? "message mine" : "message",
        "aria-label": from.first_name,
        "data-message": message.message_id,
        "data-from": from.is_bot ? "bot" : from.id,
      },
      showsSender && avatar(from),
      element("div", { class: "body" }, bubble, this.#keyboard),
      element("button", { class: "round", ...reply, click: () => actions.reply(this.#message) }, icon("reply")),
    );
  }

  /** @param {Message} message */
  show(message) {
    if (this.#drawn && message === this.#message) return;
    this.#drawn = true;
    this.#message = message;
    const photo = message.photo?.at(-1);
    if (photo) this.#showPhoto(photo);
    else fill(this.#attachment, message.document, () => message.document && downloadLink(message.document));
    fill(this.#words, [textOf(message), entitiesOf(message)], () => [
      ...formatted(message, this.#actions),
      timestamp(message.date),
    ]);
    const rows = message.reply_markup?.inline_keyboard ?? [];
    fill(this.#keyboard, rows, () =>
      rows.map((row) => element("div", {}, ...row.map((button) => this.#button(button)))),
    );
  }

  /**
   * Shows a photo. The old one stays until the new one has loaded, so that nothing flickers.
   * @param {Photo} photo
   */
  async #showPhoto(photo) {
    const { width, height } = photo;
    const source = fileUrl(photo);
    const shown = this.#attachment.querySelector(".photo");
    if (shown?.getAttribute("src") === source) return;
    const image = element("img", { class: "photo", src: source, width, height, alt: say("photo") });
    // This fails when a newer edit has replaced the file, and then that edit is on its way.
    if (shown && !(await image.decode().then(() => true, () => false))) return;
    if (this.#message.photo?.at(-1)?.file_id === photo.file_id) fill(this.#attachment, source, () => image);
  }

  /** @param {Button} button */
  #button({ text, callback_data: data, url, web_app: app, style }) {
    const click = async () => {
      if (url) return this.#actions.openLink(url);
      if (app) return this.#actions.openApp(app.url);
      button.ariaBusy = "true";
      await this.#actions.tap(this.#message, data ?? "");
      button.ariaBusy = null;
    };
    const purpose = { "data-callback": data, "data-url": url, "data-web-app": app?.url };
    const button = element("button", { ...purpose, "data-style": style, dir: "auto", click }, text);
    return button;
  }
}

/** @param {Download} file */
function downloadLink(file) {
  /** @type {Intl.NumberFormatOptions} */
  const unit = { style: "unit", unit: "kilobyte", maximumFractionDigits: 1 };
  const size = Math.max(file.file_size / 1000, 0.1).toLocaleString(document.documentElement.lang, unit);
  return element(
    "a",
    { class: "document", href: fileUrl(file), download: file.file_name, title: say("download") },
    element("span", { class: "avatar" }, icon("download")),
    element("span", {}, element("b", {}, file.file_name), element("small", {}, size)),
  );
}

/** @param {number} seconds */
function timestamp(seconds) {
  /** @type {Intl.DateTimeFormatOptions} */
  const format = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  return element("time", { "aria-hidden": true }, new Date(seconds * 1000).toLocaleTimeString([], format));
}
