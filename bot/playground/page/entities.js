// Text and entities to elements. Offsets count UTF-16 units, just as JavaScript strings do.

import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];

export function formatted(text, entities, chat) {
  const waiting = [...entities];

  function fill(parent, start, end) {
    let position = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const from = Math.max(entity.offset, position);
      const to = Math.min(entity.offset + entity.length, end);
      parent.append(text.slice(position, from), fill(wrapper(entity, text.slice(from, to), chat), from, to));
      // A block ends its line by itself.
      position = BLOCKS.includes(entity.type) && text[to] === "\n" ? to + 1 : to;
    }
    parent.append(text.slice(position, end));
    return parent;
  }

  return fill(element("span", { className: "text" }), 0, text.length);
}

function wrapper(entity, covered, chat) {
  switch (entity.type) {
    case "bot_command":
      return link(() => chat.say(covered));
    case "url":
      return link(() => chat.open(covered.includes("://") ? covered : `https://${covered}`));
    case "text_link":
      return link(() => chat.open(entity.url));
    case "mention":
    case "text_mention":
    case "hashtag":
      return element("span", { className: "mention" });
    case "spoiler":
      return element("span", { className: "spoiler", onclick: (event) => (event.currentTarget.className = "") });
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

function link(follow) {
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return element("a", { href: "#", onclick });
}
