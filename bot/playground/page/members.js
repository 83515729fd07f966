// The switcher between the club's members.

import { avatar, element, setBadge } from "./dom.js";

export class Members {
  constructor(choose) {
    this.root = document.querySelector(".members");
    this.choose = choose;
  }

  show({ members, viewer }) {
    if (!this.root.children.length) this.root.append(...members.map((member) => this.#button(member)));
    members.forEach(({ name, started, unread }, index) => {
      const button = this.root.children[index];
      button.ariaPressed = name === viewer;
      button.title = started ? `Act as ${name}` : `Act as ${name}, who has not started the bot in private`;
      setBadge(button.querySelector(".badge"), unread);
    });
  }

  #button({ name, admin }) {
    return element(
      "button",
      { value: name, onclick: () => this.choose(name) },
      avatar(name),
      element("span", { className: "name" }, name, admin && element("small", {}, " admin")),
      element("span", { className: "badge" }),
    );
  }
}
