// Turns text and its entities into elements. Offsets count UTF-16 units, as JavaScript's strings do.

import { element } from "./elements.js";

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

export function textOf(message) {
  return message.text ?? message.caption ?? "";
}

export function entitiesOf(message) {
  return message.entities ?? message.caption_entities ?? [];
}

/** A message's text as nodes. `actions` has `command(text)` and `openLink(url)`. */
export function formatted(message, actions) {
  // Apps do not show a deep link's payload.
  const text = textOf(message).replace(/^\/start \S+$/, "/start");
  const waiting = [...entitiesOf(message)];

  function between(start, end) {
    const nodes = [];
    let at = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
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

function unfold(event) {
  event.currentTarget.classList.toggle("folded");
}
