// The side panel: the guide, the shortcuts, and the stand-in's verdict on the bot.

import { act, openTab } from "./api.js";
import { element, whenChanged } from "./dom.js";

export class Panel {
  constructor(beforeShortcut) {
    this.steps = [...document.querySelectorAll(".guide li")];
    this.controls = [...document.querySelectorAll("[data-control]")];
    this.report = document.querySelector(".report");
    this.audit = document.querySelector(".audit details");
    // Once the person acts for themselves, the last shortcut's advice is out of date.
    document.querySelector(".phones").addEventListener("click", () => (this.report.textContent = ""));
    for (const control of this.controls) {
      control.onclick = () => {
        beforeShortcut();
        this.#run(control);
      };
    }
  }

  show({ progress, labels, calls, violations }) {
    // The guide names buttons as the group sees them, in whatever language that is.
    for (const name of document.querySelectorAll("[data-label]")) name.textContent = labels[name.dataset.label] ?? name.textContent;
    const current = this.steps.findIndex((step) => step.dataset.step === progress);
    this.steps.forEach((step, index) => {
      step.classList.toggle("done", index < current);
      step.ariaCurrent = index === current ? "step" : null;
    });
    for (const control of this.controls) control.classList.toggle("suggested", control.dataset.suits === progress);

    const verdict = violations.length ? `${violations.length} against Telegram's rules` : "all within Telegram's limits";
    this.audit.classList.toggle("broken", violations.length > 0);
    this.audit.querySelector("summary").textContent = `${calls} API calls, ${verdict}`;
    const list = this.audit.querySelector("ul");
    whenChanged(list, violations, () => list.replaceChildren(...violations.map((text) => element("li", {}, text))));
  }

  async #run(control) {
    for (const other of this.controls) other.disabled = true;
    control.ariaBusy = "true";
    this.report.textContent = "";
    const { control: action, view, sample } = control.dataset;
    this.report.textContent = await (view ? openTab(act(action, { view })) : act(action, sample ? { sample } : {})).then(
      (answer) => answer.text,
      (error) => error.message,
    );
    control.ariaBusy = null;
    for (const other of this.controls) other.disabled = false;
  }
}
