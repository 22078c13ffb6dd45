// Turns text and its entities into elements. Offsets count UTF-16 units, as JavaScript's strings do.

/** @import { Actions, Entity, Message } from "./types.js" */

import { element } from "./elements.js";

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const BLOCKS = ["pre", "blockquote"];

/** @param {Message} message */
export function textOf(message) {
  return message.text ?? message.caption ?? "";
}

/** @param {Message} message */
export function entitiesOf(message) {
  return message.entities ?? message.caption_entities ?? [];
}

/**
 * A message's text as nodes.
 * @param {Message} message
 * @param {Actions} actions
 */
export function formatted(message, actions) {
  // Apps do not show a deep link's payload.
  const text = textOf(message).replace(/^\/start \S+$/, "/start");
  const waiting = [...entitiesOf(message)];

  /**
   * @param {number} start
   * @param {number} end
   * @returns {(Node | string)[]}
   */
  function between(start, end) {
    const nodes = [];
    let at = start;
    while (waiting.length && waiting[0].offset < end) {
      const [entity] = waiting.splice(0, 1);
      const from = Math.max(entity.offset, at);
      const to = Math.min(entity.offset + entity.length, end);
      const node = wrapper(entity, text.slice(from, to), actions);
      node.append(...between(from, to));
      nodes.push(text.slice(at, from), node);
      // A block ends its own line.
      at = BLOCKS.includes(node.localName) && text[to] === "\n" ? to + 1 : to;
    }
    return [...nodes, text.slice(at, end)];
  }

  return between(0, text.length);
}

/**
 * @param {Entity} entity
 * @param {string} text
 * @param {Actions} actions
 */
function wrapper(entity, text, actions) {
  switch (entity.type) {
    case "bot_command":
      return element("button", { "data-command": text, click: () => actions.command(text) });
    case "url":
    case "text_link":
      return element("button", { role: "link", click: () => actions.openLink(entity.url ?? text) });
    case "mention":
    case "text_mention":
      return element("span", { class: "mention" });
    case "spoiler":
      return element("span", { class: "spoiler", tabindex: 0 });
    case "expandable_blockquote":
      return element("blockquote", { class: "folded", tabindex: 0, click: unfold });
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

/** @param {Event} event */
function unfold(event) {
  if (event.currentTarget instanceof Element) event.currentTarget.classList.toggle("folded");
}
