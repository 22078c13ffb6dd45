// One chat on the page, as one person sees it.

/** @import { Actions, Chat, Message, User } from "./types.js" */

import { post } from "./api.js";
import { Bubble } from "./bubble.js";
import { Composer } from "./composer.js";
import { avatar, element, fill, find, icon } from "./elements.js";
import { say } from "./texts.js";

const TOAST_MS = 3500;
const NEAR_END_PX = 48;

export class Pane {
  /** @type {Chat | undefined} */
  #chat;
  /** @type {User | undefined} */
  #me;
  /** @type {User | undefined} */
  #bot;
  #view = "";
  /** @type {Map<number, Bubble>} */
  #bubbles = new Map();
  #following = true;
  #toastTimer = 0;
  /** @type {Actions} */
  #actions;

  /**
   * @param {"group" | "dm"} kind
   * @param {(url: string, chat: number) => unknown} openLink A link may lead to the other pane.
   * @param {(url: string, chat: number) => unknown} openApp
   */
  constructor(kind, openLink, openApp) {
    const node = find(document, `[data-pane=${kind}]`);
    node.append(find(document, "#pane", HTMLTemplateElement).content.cloneNode(true));
    this.node = node;
    this.kind = kind;
    this.#actions = {
      openLink: (url) => this.#chat && openLink(url, this.#chat.id),
      openApp: (url) => this.#chat && openApp(url, this.#chat.id),
      send: (text, replyTo) => this.#send("say", { chat: this.#chat?.id, text, reply_to: replyTo }),
      start: (payload) => this.#send("start", { payload }),
      command: (text) => this.#command(text),
      reply: (message) => this.composer.replyTo(message),
      tap: (message, data) => this.#tap(message, data),
    };
    this.composer = new Composer(this.#find(".composer"), this.#actions);
    this.#find(".intro h3").dataset.text = `${this.kind}-heading`;
    this.#find(".intro p").dataset.text = `${this.kind}-intro`;
    this.#find(".heading p").dataset.text = `${this.kind}-status`;
    node.dataset.label = `tab-${this.kind}`;
    for (const starter of node.querySelectorAll("[data-starter]")) {
      starter.addEventListener("click", () => this.#command(starter.getAttribute("data-starter") ?? ""));
    }
    this.#watchScrolling();
  }

  /**
   * @param {Chat} chat
   * @param {User} me
   * @param {User} bot
   */
  show(chat, me, bot) {
    [this.#chat, this.#me, this.#bot] = [chat, me, bot];
    const view = [chat.drawKey, chat.id, me.id, document.documentElement.lang].join();
    if (view !== this.#view) {
      this.#view = view;
      this.#keepOnly([]);
      this.#following = true;
    }
    const title = chat.title ?? bot.first_name;
    this.#find("h2").textContent = title;
    const portrait = () => (chat.title ? element("span", { class: "avatar" }, icon("group")) : avatar(bot));
    fill(this.#find(".portrait"), chat.type, portrait);
    this.#find(".intro").hidden = chat.messages.length > 0;
    this.#keepOnly(chat.message_ids);
    for (const message of chat.messages) this.#bubble(message, me).show(message);
    this.composer.show(chat, me);
    this.#scrollIfFollowing();
  }

  /** @param {string} selector */
  #find(selector) {
    return find(this.node, selector);
  }

  /**
   * Removes the bubbles of all messages but these.
   * @param {number[]} ids
   */
  #keepOnly(ids) {
    for (const [id, bubble] of this.#bubbles) {
      if (ids.includes(id)) continue;
      if (bubble.node.contains(document.activeElement)) this.#find(".scroller").focus();
      bubble.node.remove();
      this.#bubbles.delete(id);
    }
  }

  /**
   * This message's bubble, which is created and put in its place if it is new.
   * @param {Message} message
   * @param {User} me
   */
  #bubble(message, me) {
    const id = message.message_id;
    let bubble = this.#bubbles.get(id);
    if (!bubble) {
      bubble = new Bubble(message, me, this.#actions);
      // An old message comes back into the window when a newer one is deleted.
      const later = [...this.#bubbles.keys()].filter((other) => other > id);
      const next = this.#bubbles.get(Math.min(...later))?.node ?? null;
      this.#find(".messages").insertBefore(bubble.node, next);
      this.#bubbles.set(id, bubble);
    }
    return bubble;
  }

  /** Keeps the chat scrolled to its end, where the newest buttons are, until the reader scrolls up. */
  #watchScrolling() {
    const scroller = this.#find(".scroller");
    let lastTop = 0;
    scroller.onscroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      if (scrollHeight - clientHeight - scrollTop < NEAR_END_PX) this.#following = true;
      else if (scrollTop < lastTop) this.#following = false;
      lastTop = scrollTop;
      this.#find(".newest").hidden = this.#following;
    };
    this.#find(".newest").onclick = () => this.#goToEnd();
    const resizes = new ResizeObserver(() => this.#scrollIfFollowing());
    resizes.observe(scroller);
    resizes.observe(this.#find(".messages"));
  }

  #goToEnd() {
    this.#following = true;
    this.#scrollIfFollowing();
  }

  #scrollIfFollowing() {
    const scroller = this.#find(".scroller");
    if (this.#following) scroller.scrollTop = scroller.scrollHeight;
    this.#find(".newest").hidden = this.#following;
  }

  /**
   * Sends a tapped command. In a group it adds the bot's name, as Telegram's apps do.
   * @param {string} text
   */
  #command(text) {
    const bare = this.kind === "dm" || text.includes("@");
    this.#actions.send(bare ? text : `${text}@${this.#bot?.username}`);
  }

  /**
   * @param {"say" | "start"} action
   * @param {object} body
   */
  async #send(action, body) {
    this.#goToEnd();
    try {
      return await post(action, { person: this.#me?.id, ...body });
    } catch {
      this.#toast(say("not-sent"));
      return null;
    }
  }

  /**
   * @param {Message} message
   * @param {string} data
   */
  async #tap(message, data) {
    const person = this.#me?.id;
    const tap = { person, chat: this.#chat?.id, message: message.message_id, data };
    const answer = await post("tap", tap).catch(() => null);
    if (person !== this.#me?.id) return;
    if (!answer) this.#toast(say("no-answer"));
    else if (answer.url) this.#actions.openLink(answer.url);
    else if (answer.text && answer.alert) showAlert(answer.text);
    else if (answer.text) this.#toast(answer.text);
  }

  /** @param {string} text */
  #toast(text) {
    const toast = this.#find(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
  }
}

/** @param {string} text */
export function showAlert(text) {
  find(document, "#alert-text").textContent = text;
  find(document, "#alert", HTMLDialogElement).showModal();
}
