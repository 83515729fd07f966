// One message: its bubble, its file and its inline keyboard.

import { avatar, colourOf, element } from "./dom.js";
import { formatted } from "./entities.js";

export function messageParts(message, chat) {
  if (message.service) return [element("p", { className: "service" }, message.service)];
  const named = chat.which === "group" && !message.own;
  const body = element("div", { className: "body" }, bubble(message, chat, named), keyboard(message, chat));
  const reply = element(
    "button",
    { className: "reply", ariaLabel: "Reply", title: "Reply", onclick: () => chat.replyTo(message) },
    "↩",
  );
  return [named && avatar(message.sender, message.from_bot), body, reply].filter(Boolean);
}

function bubble(message, chat, named) {
  const sender = named && element("b", { className: "sender" }, message.sender);
  if (sender && !message.from_bot) sender.style.color = colourOf(message.sender);
  const time = new Date(message.date * 1000).toLocaleTimeString([], { timeStyle: "short", hourCycle: "h23" });
  return element(
    "div",
    { className: "bubble" },
    sender,
    message.reply_to && quote(message.reply_to, chat),
    message.document?.picture && preview(message, chat),
    message.document && file(message, chat),
    formatted(message.text, message.entities, chat),
    element("time", {}, message.edited ? `edited ${time}` : time),
  );
}

function quote({ id, sender, text }, chat) {
  const properties = { className: "quote", onclick: () => chat.reveal(id) };
  return element("button", properties, element("b", {}, sender), element("span", {}, text));
}

// With its size given, the picture has its room before it loads, and the chat does not jump.
function preview({ id, document: { name, size, picture } }, chat) {
  const [width, height] = picture;
  // An edit can replace the file, and the page would reuse the picture it has for the same address.
  const src = `${chat.fileUrl(id)}&size=${size}`;
  return element(
    "a",
    { className: "preview", href: src, target: "_blank", title: "Open at full size" },
    element("img", { src, alt: name, width, height }),
  );
}

function file({ id, document: { name, size } }, chat) {
  const amount = size < 1024 ? `${size} B` : `${(size / 1024).toFixed(1)} KB`;
  return element(
    "a",
    { className: "file", href: chat.fileUrl(id), download: name },
    element("span", { className: "disc", ariaHidden: "true" }, "↓"),
    element("span", {}, element("b", {}, name), element("small", {}, amount)),
  );
}

function keyboard(message, chat) {
  if (!message.buttons.length) return null;
  const rows = message.buttons.map((row) => element("div", {}, ...row.map((key) => button(key, message, chat))));
  return element("div", { className: "keyboard" }, ...rows);
}

function button({ text, url, web_app: app, callback_data: data, style }, message, chat) {
  const node = element("button", { className: [style, (url || app) && "link"].filter(Boolean).join(" "), title: text }, text);
  node.onclick = async () => {
    node.ariaBusy = "true";
    await (app ? chat.openApp(app.url) : url ? chat.open(url) : chat.tap(message.id, data));
    node.ariaBusy = null;
  };
  return node;
}
