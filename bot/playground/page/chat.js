// One phone: a chat as the chosen member sees it, and everything they can do in it.

import { act, openTab, controlUrl } from "./api.js";
import { Composer } from "./composer.js";
import { avatar, whenChanged } from "./dom.js";
import { History } from "./history.js";
import { Popups } from "./popups.js";

export class Chat {
  constructor(which, bringToFront) {
    this.which = which;
    this.bringToFront = bringToFront;
    this.root = document.getElementById(which);
    this.root.append(document.getElementById("phone").content.cloneNode(true));
    this.history = new History(this.root, this);
    this.composer = new Composer(this.root, this);
    this.popups = new Popups(this.root);
  }

  get isVisible() {
    return this.root.offsetParent !== null;
  }

  show({ viewer, bot, chats }) {
    const chat = chats[this.which];
    if (viewer !== this.member) {
      this.composer.clear();
      this.popups.clear();
      if (this.which === "private") this.history.clear();
    }
    this.member = viewer;
    this.bot = bot;
    this.#showHead(chat);
    this.history.keepingPlace(() => {
      this.history.show(chat);
      this.composer.show(chat);
    });
  }

  say(text, replyTo = "") {
    this.history.toBottom();
    return this.#act("say", { reply_to: replyTo }, text);
  }

  // In a group, Telegram's menu adds the bot's name to the command.
  sayCommand(name) {
    return this.say(this.which === "group" ? `/${name}@${this.bot.username}` : `/${name}`);
  }

  upload(file, caption, replyTo) {
    this.history.toBottom();
    return this.#act("upload", { name: file.name, caption, reply_to: replyTo }, file);
  }

  async tap(message, data) {
    this.popups.clear();
    const answer = await this.#act("tap", { message }, data);
    if (answer?.url) await this.open(answer.url);
    else if (answer?.text) this.popups[answer.alert ? "alert" : "toast"](answer.text);
  }

  async openApp(url) {
    await openTab(act("mini-app", { member: this.member }, url)).catch((error) => this.popups.alert(error.message));
  }

  async open(url) {
    if (url.toLowerCase().startsWith(`https://t.me/${this.bot.username}`)) {
      const opened = await this.#act("follow", {}, url);
      if (opened) this.bringToFront(opened.chat);
    } else if (url.startsWith("http://127.0.0.1:")) {
      window.open(url, "_blank", "noopener");
    } else {
      this.popups.alert(`In Telegram this would open ${url}`);
    }
  }

  replyTo(message) {
    this.history.keepingPlace(() => this.composer.replyTo(message));
  }

  reveal(message) {
    this.history.reveal(message);
  }

  fileUrl(message) {
    return controlUrl("file", { member: this.member, chat: this.which, message });
  }

  #showHead({ title, subtitle }) {
    const head = this.root.querySelector(".chat-head");
    whenChanged(head, [title, subtitle, this.member], () => {
      head.querySelector(".avatar").replaceWith(avatar(title, this.which === "private"));
      head.querySelector("h2").textContent = title;
      head.querySelector("p").textContent = subtitle;
      head.querySelector(".viewer").textContent = `as ${this.member}`;
    });
  }

  #act(action, query, body) {
    return act(action, { member: this.member, chat: this.which, ...query }, body).catch((error) =>
      this.popups.toast(error.message),
    );
  }
}
