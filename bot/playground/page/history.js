// The scrolling list of messages, and the pinned bar above it.

import { element, whenChanged } from "./dom.js";
import { messageParts } from "./messages.js";

const NEAR_BOTTOM_PX = 80;

export class History {
  #rows = new Map();
  #pins = [];
  #pinsBack = 0;
  #height = 0;

  constructor(root, chat) {
    this.chat = chat;
    this.list = root.querySelector(".history");
    this.bar = root.querySelector(".pinned");
    this.bar.onclick = () => this.#visitPin();
    new ResizeObserver(() => this.#anchorAtFoot()).observe(this.list);
  }

  clear() {
    this.#rows.clear();
    this.list.replaceChildren();
  }

  // Runs `change`, and keeps a reader who was at the newest message there.
  keepingPlace(change) {
    const { list } = this;
    const following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_BOTTOM_PX;
    change();
    this.#anchorAtFoot();
    if (following) this.toBottom();
  }

  toBottom() {
    this.list.scrollTop = this.list.scrollHeight;
  }

  show({ messages, pins }) {
    const ids = new Set(messages.map((message) => message.id));
    for (const [id, row] of this.#rows) {
      if (ids.has(id)) continue;
      row.remove();
      this.#rows.delete(id);
    }
    for (const message of messages) this.#showMessage(message);
    this.#pins = pins;
    this.#showPin();
  }

  reveal(id) {
    const row = this.#rows.get(id);
    if (!row) return;
    this.list.scrollTo({ top: row.offsetTop - 8, behavior: "smooth" });
    row.animate([{ background: "#ffffff80" }, { background: "transparent" }], 1500);
  }

  // When the list loses height, to a bar or a smaller window, its top gives way and not its foot.
  #anchorAtFoot() {
    this.list.scrollTop += Math.max(this.#height - this.list.clientHeight, 0);
    this.#height = this.list.clientHeight;
  }

  #showMessage(message) {
    if (!this.#rows.has(message.id)) {
      this.#rows.set(message.id, this.list.appendChild(element("article", { className: "message" })));
    }
    const row = this.#rows.get(message.id);
    whenChanged(row, message, () => {
      row.classList.toggle("own", Boolean(message.own));
      row.classList.toggle("from-bot", Boolean(message.from_bot));
      row.replaceChildren(...messageParts(message, this.chat));
    });
  }

  get #pin() {
    return this.#pins.at(-1 - (this.#pinsBack % this.#pins.length));
  }

  #showPin() {
    const count = this.#pins.length;
    this.bar.hidden = !count;
    if (!count) return;
    const [title, text] = this.bar.children;
    title.textContent = count > 1 ? `Pinned message ${this.#pins.indexOf(this.#pin) + 1} of ${count}` : "Pinned message";
    text.textContent = this.#pin.text;
  }

  #visitPin() {
    this.reveal(this.#pin.id);
    this.#pinsBack += 1;
    this.#showPin();
  }
}
