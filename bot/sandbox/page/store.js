// What the page knows of the sandbox, and what each person has read.

/** @import { Chat, State, User } from "./types.js" */

export class Store {
  /** @type {User | null} */
  bot = null;
  /** @type {User[]} */
  people = [];
  /** @type {Map<number, Chat>} */
  chats = new Map();
  run = "";
  /** @type {Map<string, {last?: number, labels: string}>} */
  #read = new Map();

  /**
   * Merges a state from the server, which has only the messages that changed.
   * @param {State} state
   */
  update(state) {
    if (state.run !== this.run) {
      this.chats.clear();
      this.#read.clear();
    }
    this.run = state.run;
    this.bot = state.bot;
    this.people = state.people;
    const drawKey = `${state.run} ${state.names_revision}`;
    const chats = state.chats.map((chat) => {
      const known = [...(this.chats.get(chat.id)?.messages ?? []), ...chat.changed];
      const byId = new Map(known.map((message) => [message.message_id, message]));
      return { ...chat, drawKey, messages: chat.message_ids.flatMap((id) => byId.get(id) ?? []) };
    });
    this.chats = new Map(chats.map((chat) => [chat.id, chat]));
  }

  /**
   * The person's "dm", or their first "group" if they have one.
   * @param {User} person
   * @param {string} kind
   */
  chatOf(person, kind) {
    if (kind === "dm") return this.chats.get(person.id);
    return [...this.chats.values()].find(
      (chat) => chat.type !== "private" && chat.members.includes(person.id),
    );
  }

  /**
   * @param {User} person
   * @param {Chat} chat
   */
  markRead(person, chat) {
    this.#read.set(`${person.id} ${chat.id}`, { last: chat.message_ids.at(-1), labels: newestLabels(chat) });
  }

  /**
   * Counts a person's unread messages, and says whether the last message's buttons have changed.
   * An edit is never unread, so new buttons are the only sign that it is this person's move.
   * @param {User} person
   * @param {Chat} chat
   */
  unread(person, chat) {
    const { last = 0, labels } = this.#read.get(`${person.id} ${chat.id}`) ?? {};
    const unread = chat.messages.filter((each) => each.message_id > last && each.from.id !== person.id);
    return { unread: unread.length, newButtons: ![labels, ""].includes(newestLabels(chat)) };
  }
}

/** @param {Chat} chat */
function newestLabels(chat) {
  const rows = chat.messages.at(-1)?.reply_markup?.inline_keyboard ?? [];
  return rows.flatMap((row) => row.map((button) => button.text)).join("\n");
}
