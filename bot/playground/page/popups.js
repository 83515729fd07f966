// The two ways an answer to a tap is shown: a passing toast, or an alert that waits for OK.

const TOAST_MS = 3500;

export class Popups {
  #timer;

  constructor(root) {
    this.toastNode = root.querySelector(".toast");
    this.alertNode = root.querySelector(".alert");
    this.alertNode.onclick = (event) => {
      if (!event.target.matches("p")) this.clear();
    };
    this.alertNode.onkeydown = (event) => {
      if (event.key === "Escape") this.clear();
    };
  }

  clear() {
    clearTimeout(this.#timer);
    this.toastNode.hidden = this.alertNode.hidden = true;
  }

  toast(text) {
    this.clear();
    this.toastNode.textContent = text;
    this.toastNode.hidden = false;
    this.#timer = setTimeout(() => this.clear(), TOAST_MS);
  }

  alert(text) {
    this.clear();
    this.alertNode.querySelector("p").textContent = text;
    this.alertNode.hidden = false;
    this.alertNode.querySelector("button").focus({ preventScroll: true });
  }
}
