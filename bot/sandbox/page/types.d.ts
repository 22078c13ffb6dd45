// What the sandbox's JSON API sends, as far as the page reads it. Most of it is the Bot API's.

export type User = { id: number; is_bot: boolean; first_name: string; username?: string };
export type Entity = { type: string; offset: number; length: number; url?: string; user?: User };
export type Photo = { file_id: string; width: number; height: number };
export type Download = { file_id: string; file_name: string; file_size: number };
export type Command = { command: string; description: string };
export type Button = { text: string; callback_data?: string; url?: string; web_app?: { url: string }; style?: string };
export type Answer = { text: string; alert: boolean; url: string | null };

export type Message = {
  message_id: number;
  date: number;
  from: User;
  chat: { id: number; type: string };
  text?: string;
  entities?: Entity[];
  caption?: string;
  caption_entities?: Entity[];
  photo?: Photo[];
  document?: Download;
  reply_to_message?: Message;
  reply_markup?: {
    inline_keyboard?: Button[][];
    force_reply?: boolean;
    selective?: boolean;
    input_field_placeholder?: string;
  } | null;
};

export type ChatState = {
  id: number;
  type: string;
  title?: string;
  members: number[];
  menus: Record<number, Command[]>;
  menu_button: Partial<Button> | null;
  message_ids: number[];
  changed: Message[];
};

export type State = {
  run: string;
  revision: number;
  names_revision: number;
  bot: User;
  people: User[];
  chats: ChatState[];
};

/** What each POST answers. */
export type Answers = {
  say: Message;
  start: Message;
  tap: Answer | null;
  launch: { url: string } | null;
  language: { language: string; names: Record<string, string>; texts: Record<string, string> };
};

/** A chat with all its messages. It is drawn afresh when `drawKey` changes. */
export type Chat = ChatState & { drawKey: string; messages: Message[] };

/** What a person can do in a chat. */
export type Actions = {
  send(text: string, replyTo?: number): Promise<Message | null>;
  start(payload: string): void;
  command(text: string): void;
  reply(message: Message): void;
  tap(message: Message, data: string): Promise<void>;
  openLink(url: string): void;
  openApp(url: string): void;
};
