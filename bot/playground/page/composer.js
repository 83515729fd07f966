// The message box, with its reply bar, command menu and attachments.

import { element, whenChanged } from "./dom.js";

export class Composer {
  #replyTo = null;
  #lastPrompt = null;
  #commands = {};
  #menuOpen = false;

  constructor(root, chat) {
    this.chat = chat;
    this.form = root.querySelector(".composer");
    this.box = root.querySelector("textarea");
    this.menu = root.querySelector(".menu");
    this.replying = root.querySelector(".replying");
    this.start = root.querySelector(".start");
    const picker = root.querySelector("input[type=file]");

    this.form.onsubmit = (event) => {
      event.preventDefault();
      if (this.box.value.trim()) chat.say(...this.#take());
    };
    this.box.onkeydown = (event) => this.#onKey(event);
    this.box.oninput = () => this.#refresh();
    this.start.onclick = () => chat.say("/start");
    this.replying.querySelector("button").onclick = () => this.replyTo(null);
    root.querySelector(".commands").onclick = () => {
      this.#menuOpen = !this.#menuOpen;
      this.#refresh();
    };
    root.querySelector(".attach").onclick = () => picker.click();
    picker.onchange = async () => {
      if (picker.files.length) await chat.upload(picker.files[0], ...this.#take());
      picker.value = "";
    };
  }

  clear() {
    this.#lastPrompt = null;
    this.#take();
  }

  show({ open, menu, prompt }) {
    this.form.hidden = !open;
    this.start.hidden = open;
    this.#commands = menu;
    const isAnswering = this.#replyTo && this.#replyTo.id === this.#lastPrompt;
    if (prompt ? prompt.id !== this.#lastPrompt : isAnswering) this.replyTo(prompt);
    this.#lastPrompt = prompt?.id;
    this.#refresh();
  }

  replyTo(message) {
    this.#replyTo = message;
    this.replying.hidden = !message;
    this.box.placeholder = message?.placeholder || "Message";
    if (!message) return;
    this.replying.querySelector("b").textContent = `Reply to ${message.sender}`;
    this.replying.querySelector("span").textContent = message.text;
    this.box.focus({ preventScroll: true });
  }

  #onKey(event) {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      this.form.requestSubmit();
    } else if (event.key === "Escape") {
      this.#menuOpen = false;
      this.replyTo(null);
      this.#refresh();
    }
  }

  // Empties the box, and returns its text and the id of the message it answers.
  #take() {
    const draft = [this.box.value, this.#replyTo?.id ?? ""];
    this.box.value = "";
    this.#menuOpen = false;
    this.replyTo(null);
    this.#refresh();
    return draft;
  }

  #refresh() {
    this.box.rows = Math.min(this.box.value.split("\n").length, 6);
    const typed = /^\/(\w*)$/.exec(this.box.value)?.[1];
    const offered = Object.entries(this.#commands).filter(([name]) => this.#menuOpen || (typed !== undefined && name.startsWith(typed)));
    this.menu.hidden = !offered.length;
    whenChanged(this.menu, offered, () => this.menu.replaceChildren(...offered.map((entry) => this.#menuItem(...entry))));
  }

  #menuItem(name, description) {
    const onclick = () => {
      this.#take();
      this.chat.sayCommand(name);
    };
    return element("button", { onclick }, element("b", {}, `/${name}`), element("span", {}, description));
  }
}
