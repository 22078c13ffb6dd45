// The input area of a chat: the text box, replies, the menus, and Start after a deep link.

/** @import { Actions, Chat, Command, Entity, Message, User } from "./types.js" */

import { quoted } from "./bubble.js";
import { element, fill, find } from "./elements.js";
import { entitiesOf } from "./formatting.js";
import { say } from "./texts.js";

export class Composer {
  /** @type {Chat | undefined} */
  #chat;
  /** @type {User | undefined} */
  #me;
  #actions;
  #parts;
  /** @type {Message | null} */
  #chosenReply = null;
  /** @type {string | null} */
  #payload = null;
  #menuOpen = false;
  /** @type {Set<string>} */
  #dismissedPrompts = new Set();

  /**
   * @param {HTMLElement} node
   * @param {Actions} actions
   */
  constructor(node, actions) {
    this.#actions = actions;
    this.#parts = {
      form: find(node, "form"),
      box: find(node, "textarea", HTMLTextAreaElement),
      menu: find(node, ".menu"),
      toggle: find(node, "[data-menu]"),
      app: find(node, "[data-menu-app]"),
      replying: find(node, ".replying"),
      start: find(node, "[data-start]"),
    };
    const { form, box, toggle, replying, start } = this.#parts;
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    box.oninput = () => this.#draw();
    node.onkeydown = (event) => this.#onKeyDown(event);
    toggle.onclick = () => this.#setMenu(!this.#menuOpen);
    find(replying, "button").onclick = () => this.#endReply();
    start.onclick = () => {
      actions.start(this.#payload ?? "");
      this.offerStart(null);
    };
    document.addEventListener("pointerdown", (event) => {
      if (this.#menuOpen && !event.composedPath().includes(node)) this.#setMenu(false);
    });
  }

  /**
   * @param {Chat} chat
   * @param {User} me
   */
  show(chat, me) {
    if (me.id !== this.#me?.id) {
      this.#chosenReply = this.#payload = null;
      this.#parts.box.value = "";
    }
    this.#chat = chat;
    this.#me = me;
    this.#draw();
  }

  /** @param {Message} message */
  replyTo(message) {
    this.#chosenReply = message;
    this.#draw();
    this.#parts.box.focus();
  }

  /**
   * Shows the Start button of a deep link in place of the text box. Null hides it.
   * @param {string | null} payload
   */
  offerStart(payload) {
    this.#payload = payload;
    this.#draw();
    if (payload !== null) this.#parts.start.focus();
  }

  #draw() {
    if (!this.#chat || !this.#me) return;
    const { form, box, menu, toggle, app, replying, start } = this.#parts;
    start.hidden = this.#payload === null;
    form.hidden = !start.hidden;

    const parent = this.#replyTarget();
    replying.hidden = !parent;
    if (parent) fill(find(replying, ".quote"), parent, () => quoted(parent));
    box.placeholder = parent?.reply_markup?.input_field_placeholder || say("message");

    const all = this.#chat.menus[this.#me.id];
    const typed = /^\/\w*$/.test(box.value) ? box.value.slice(1).toLowerCase() : null;
    const commands = this.#menuOpen ? all : all.filter((each) => typed !== null && each.command.startsWith(typed));
    fill(menu, commands, () => commands.map((each) => this.#menuItem(each)));
    menu.hidden = !commands.length;
    // As in Telegram, a button for the app takes the place of the one for the commands.
    const { text = "", web_app: target } = this.#chat.menu_button ?? {};
    app.hidden = !target;
    find(app, "span").textContent = text;
    app.onclick = () => target && this.#actions.openApp(target.url);
    toggle.hidden = !all.length || !app.hidden;
    toggle.ariaExpanded = String(!menu.hidden);
  }

  /** @param {Command} command */
  #menuItem({ command, description }) {
    const click = () => {
      if (/^\/\w*$/.test(this.#parts.box.value)) this.#parts.box.value = "";
      this.#actions.command(`/${command}`);
      this.#setMenu(false);
      (this.#parts.toggle.hidden ? this.#parts.box : this.#parts.toggle).focus();
    };
    const name = element("b", {}, `/${command}`);
    return element("button", { "data-command": `/${command}`, click }, name, element("span", {}, description));
  }

  /** @param {boolean} open */
  #setMenu(open) {
    this.#menuOpen = open;
    this.#draw();
    if (open) this.#parts.menu.querySelector("button")?.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const { box, menu } = this.#parts;
    // While an input method is choosing characters, it handles the keys itself.
    if (event.isComposing) return;
    if (event.key === "Escape") {
      if (this.#menuOpen) this.#setMenu(false);
      else this.#endReply();
      box.focus();
    } else if (event.key === "Enter" && !event.shiftKey && event.target === box) {
      event.preventDefault();
      this.#submit();
    } else if (["ArrowUp", "ArrowDown"].includes(event.key) && !menu.hidden) {
      event.preventDefault();
      const stops = [...menu.querySelectorAll("button"), box];
      const step = event.key === "ArrowUp" ? -1 : 1;
      const focused = stops.findIndex((stop) => stop.matches(":focus"));
      stops.at((focused + step) % stops.length)?.focus();
    }
  }

  async #submit() {
    const { box } = this.#parts;
    const text = box.value.trim();
    if (!text) return;
    const parent = this.#replyTarget();
    box.value = "";
    this.#menuOpen = false;
    this.#endReply();
    const sent = await this.#actions.send(text, parent?.message_id);
    if (!sent && !box.value) box.value = text;
  }

  #endReply() {
    const prompt = this.#prompt();
    if (prompt) this.#dismissedPrompts.add(`${this.#me?.id} ${prompt.message_id}`);
    this.#chosenReply = null;
    this.#draw();
  }

  #replyTarget() {
    return this.#chosenReply ?? this.#prompt();
  }

  /** The newest forced reply that is meant for this person, until they answer or dismiss it. */
  #prompt() {
    if (!this.#chat || !this.#me) return null;
    const me = this.#me;
    const { id } = me;
    const { messages, type } = this.#chat;
    const prompt = messages.findLast(
      (message) =>
        message.reply_markup?.force_reply &&
        (type === "private" || !message.reply_markup.selective || isAddressedTo(message, me)),
    );
    if (!prompt || this.#dismissedPrompts.has(`${id} ${prompt.message_id}`)) return null;
    /** @param {Message} each */
    const answers = (each) => each.from.id === id && each.reply_to_message?.message_id === prompt.message_id;
    return messages.some(answers) ? null : prompt;
  }
}

/**
 * @param {Message} message
 * @param {User} person
 */
function isAddressedTo(message, person) {
  /** @param {Entity} entity */
  const mentions = ({ type, user, offset, length }) =>
    user?.id === person.id ||
    (type === "mention" && message.text?.slice(offset + 1, offset + length) === person.username);
  return message.reply_to_message?.from.id === person.id || entitiesOf(message).some(mentions);
}
