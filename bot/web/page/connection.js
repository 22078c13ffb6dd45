// The socket to the bot. It comes back by itself, and sends again whatever had no answer.

/** @import { Call, Frames, Reply, TableShown, Reacted, Reminded, Welcome } from "./messages.js" */

/**
 * @typedef {Call["request"]} Request
 * @typedef {Reply["answer"]} Answer
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcome Comes after each connection.
 * @property {(frame: TableShown | Reacted | Reminded) => void} news
 * @property {(connected: boolean) => void} status
 * @property {(text: string) => void} goodbye The server has said why it will send nothing more.
 */

import { isVisible, onVisibility } from "./bridge.js";

const PING_MS = 5000;
/** A socket can die with no event, so one that leaves a ping unanswered this long is replaced. */
const PATIENCE_MS = 6000;
const RETRY_MS = { first: 250, longest: 5000 };
/** The server refuses more requests than this at once, so the others wait their turn here. */
const CALLS_AT_ONCE = 8;

/** The server's reason for not carrying out a request. */
export class Refusal extends Error {}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #welcomed = false;
  #failures = 0;
  #retryTimer = 0;
  #silenceTimer = 0;
  #ended = false;
  /** @type {Map<string, {call: Call, resolve: (answer: Answer) => void, reject: (error: Refusal) => void}>} */
  #unanswered = new Map();
  /** The ids of the unanswered requests that this socket has carried. @type {Set<string>} */
  #sent = new Set();
  #hello;
  #listener;

  /**
   * @param {Frames["first"]} hello
   * @param {Listener} listener
   */
  constructor(hello, listener) {
    this.#hello = hello;
    this.#listener = listener;
    setInterval(() => this.#ping(), PING_MS);
    onVisibility(() => this.#wake());
    addEventListener("online", () => this.#wake());
    this.#connect();
  }

  /**
   * Sends a request, and gives its answer. It fails only with a `Refusal`.
   * @template {Answer["type"]} Type
   * @param {Request} request
   * @param {Type} _answerType The type of the answer, for the type checker.
   * @returns {Promise<Extract<Answer, {type: Type}>>}
   */
  call(request, _answerType) {
    /** @type {Call} */
    const call = { type: "Call", id: crypto.randomUUID(), request };
    const answer = new Promise((resolve, reject) => this.#unanswered.set(call.id, { call, resolve, reject }));
    this.#sendCalls();
    return answer;
  }

  /** Ends the connection for good. */
  close() {
    this.#ended = true;
    clearTimeout(this.#retryTimer);
    this.#drop();
  }

  #sendCalls() {
    for (const [id, { call }] of this.#unanswered) {
      if (!this.#welcomed || this.#sent.has(id) || this.#sent.size >= CALLS_AT_ONCE) continue;
      this.#sent.add(id);
      this.#send(call);
    }
  }

  /**
   * Takes a request off those that are unanswered, which makes room for the next.
   * @param {string} id
   */
  #takeAnswered(id) {
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    this.#sent.delete(id);
    this.#sendCalls();
    return waiting;
  }

  #connect() {
    clearTimeout(this.#retryTimer);
    const url = new URL(`socket?language=${document.documentElement.lang}`, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify(this.#hello));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** Gives up the socket, and tries another after a wait that grows. */
  #drop() {
    this.#heard();
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#welcomed = false;
    this.#sent.clear();
    if (this.#ended) return;
    this.#listener.status(false);
    const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    // Spread out, since after a restart every page comes back.
    this.#retryTimer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
  }

  #wake() {
    if (this.#socket) this.#ping();
    else if (!this.#ended && isVisible()) this.#connect();
  }

  #ping() {
    if (this.#welcomed) this.#send({ type: "Ping", visible: isVisible() });
  }

  /** @param {Frames["client"]} frame */
  #send(frame) {
    this.#socket?.send(JSON.stringify(frame));
    if (frame.type === "Ping") this.#expectAnswer();
  }

  #expectAnswer() {
    this.#silenceTimer ||= setTimeout(() => this.#drop(), PATIENCE_MS);
  }

  #heard() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
  }

  /** @param {Frames["server"]} frame */
  #receive(frame) {
    this.#heard();
    switch (frame.type) {
      case "Pong":
        break;
      case "Welcome":
        this.#welcomed = true;
        this.#failures = 0;
        this.#ping();
        this.#sendCalls();
        this.#listener.status(true);
        this.#listener.welcome(frame);
        break;
      case "Goodbye":
        this.close();
        this.#listener.goodbye(frame.text);
        break;
      case "Reply":
        this.#takeAnswered(frame.id)?.resolve(frame.answer);
        break;
      case "Refused":
        this.#takeAnswered(frame.id)?.reject(new Refusal(frame.text));
        break;
      default:
        this.#listener.news(frame);
    }
  }
}
