// What the page knows of the sandbox, and what each person has read.

export class Store {
  bot = null;
  people = [];
  chats = new Map();
  #run = null;
  #read = new Map();

  absorb(state) {
    if (state.run !== this.#run) {
      this.chats.clear();
      this.#read.clear();
    }
    this.#run = state.run;
    this.bot = state.bot;
    this.people = state.people;
    // A chat is drawn afresh when this changes.
    const edition = `${state.run} ${state.names_revision}`;
    const chats = state.chats.map((chat) => {
      const known = [...(this.chats.get(chat.id)?.messages ?? []), ...chat.changed];
      const byId = new Map(known.map((message) => [message.message_id, message]));
      return { ...chat, edition, messages: chat.message_ids.map((id) => byId.get(id)) };
    });
    this.chats = new Map(chats.map((chat) => [chat.id, chat]));
  }

  /** The person's "dm", or their first "group" if they have one. */
  chatOf(person, kind) {
    if (kind === "dm") return this.chats.get(person.id);
    return [...this.chats.values()].find(
      (chat) => chat.type !== "private" && chat.members.includes(person.id),
    );
  }

  markRead(person, chat) {
    this.#read.set(`${person.id} ${chat.id}`, chat.message_ids.at(-1) ?? 0);
  }

  /** As on a phone, an edit does not count. */
  unread(person, chat) {
    const read = this.#read.get(`${person.id} ${chat.id}`) ?? 0;
    return chat.messages.filter((each) => each.message_id > read && each.from.id !== person.id).length;
  }
}
