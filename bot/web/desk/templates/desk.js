
const initData = launch();
const [head, main, notice, filter, dialog] = ["#head", "#main", "#notice", "#filter", "dialog"].map((each) => document.querySelector(each));
const QUEUE = `roundkeeper-unsaved ${location.pathname} ${new URLSearchParams(initData).get("user")?.match(/"id":(\d+)/)?.[1]}`;
const STALE_MS = 12 * 3600 * 1000;
let words = JSON.parse(document.body.dataset.words);
let view = { tab: null, page: 0 };
let revision = null;
let trouble = null; // a key of `words`
let watching, isSending, chosen;
// What has been tapped and is not yet known to be saved. It outlives the page, and is sent in order.
let queue = (remembered("localStorage", QUEUE) ?? []).filter(({ at }) => Date.now() - at < STALE_MS);
const questions = [];
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));
const isLockedOut = () => trouble === "expired" || trouble === "refused";

// The answer, or why there is none: the status, or 0 without a connection.
async function call(asked, seconds, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort("slow"), seconds * 1000);
  try {
    const body = JSON.stringify({ ...view, ...asked });
    const response = await fetch("call", { method: "POST", headers: { Authorization: `tma ${initData}` }, body, signal: stop.signal });
    const answer = response.ok ? await response.json() : response.status;
    trouble = response.ok ? null : ({ 401: "expired", 403: "refused" }[answer] ?? "offline");
    return answer;
  } catch {
    if (stop.signal.reason !== "superseded") trouble = "offline";
    return 0;
  } finally {
    clearTimeout(timer);
    mark();
  }
}

async function watch() {
  watching?.abort("superseded");
  const own = (watching = new AbortController());
  while (!own.signal.aborted && !isLockedOut()) {
    const attempt = new AbortController();
    own.signal.onabort = () => attempt.abort("superseded");
    const answer = await call({ since: trouble ? null : revision }, 35, attempt);
    if (own.signal.aborted) return;
    if (answer.main === undefined) await pause(2);
    else show(answer);
  }
}

async function send() {
  if (isSending) return;
  isSending = true;
  while (queue.length && !isLockedOut()) {
    const [{ action, key, label }, asked] = [queue[0], view];
    const answer = await call({ action, key }, 15);
    if (answer.main === undefined && ![400, 413, 500].includes(answer)) {
      await pause(2);
      continue;
    }
    queue = remembered("localStorage", QUEUE, queue.slice(1));
    if (answer.main === undefined) ask(Object.assign(document.createElement("p"), { textContent: `${words.failed} ${label}` }).outerHTML);
    else if (answer.question) ask(answer.question);
    if (answer.main !== undefined && asked === view) show(answer);
    mark();
  }
  isSending = false;
}

function act(action, label) {
  const key = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  queue = remembered("localStorage", QUEUE, [...queue, { action, key, label, at: Date.now() }]);
  mark();
  send();
}

function show(answer) {
  if (revision !== null && answer.revision < revision) return;
  const fresh = parsed(answer.main);
  if (revision !== null) keepTheOrder(fresh);
  ({ revision, words } = answer);
  view.tab = answer.tab;
  document.documentElement.lang = answer.language;
  morph(head, parsed(answer.head));
  morph(main, fresh);
  mark();
}

// Rows move only when the organiser asks for that, since a row that moved under a finger would get the wrong result.
function keepTheOrder(fresh) {
  const places = new Map([...main.querySelectorAll("[data-id]")].map((row, place) => [row.dataset.id, place]));
  const rows = [...fresh.querySelectorAll("[data-id]")];
  const place = (row) => places.get(row.dataset.id) ?? places.size;
  rows[0]?.parentNode.replaceChildren(...rows.sort((one, other) => place(one) - place(other)));
}

// Draws what only this page knows over what the server has drawn.
function mark() {
  const changes = queue.filter(({ action }) => action.do !== "choose" && (action.do !== "undo" || action.confirmed));
  const unsaved = changes.length && `${words.unsaved} ${changes.map(({ label }) => label).join("; ")}`;
  notice.textContent = [trouble && words[trouble], unsaved].filter(Boolean).join(" ");
  notice.hidden = !notice.textContent;
  if (isLockedOut()) for (const part of [head, main]) part.replaceChildren();
  const waiting = queue.map(({ action }) => JSON.stringify(action));
  for (const button of main.querySelectorAll("button[data-do]")) {
    button.classList.toggle("unsaved", waiting.includes(JSON.stringify(JSON.parse(button.dataset.do))));
  }
  for (const button of main.querySelectorAll("[data-player]")) button.ariaPressed = button.dataset.player === chosen;
  const [rows, typed] = [main.querySelectorAll(".rows li"), plainly(filter.value)];
  filter.hidden = rows.length < 10 && !typed;
  filter.placeholder = filter.ariaLabel = words.find;
  for (const row of rows) {
    const names = [...row.querySelectorAll("bdi")].map((name) => name.textContent).join(" ");
    row.hidden = !plainly(names).includes(typed) && row.querySelector("b")?.textContent !== typed;
  }
  tellTelegram("web_app_setup_closing_behavior", { need_confirmation: changes.length > 0 });
}

function ask(...html) {
  questions.push(...html);
  if (dialog.open || !questions.length) return;
  document.getElementById("question").replaceChildren(parsed(questions.shift()));
  document.getElementById("close").textContent = words.close;
  dialog.showModal();
}

function swap(button) {
  const [first, second] = [chosen, button.dataset.player];
  const names = [first, second].map((id) => main.querySelector(`[data-player="${id}"] bdi`)?.textContent);
  chosen = names[0] ? null : second;
  if (names[0] && first !== second) act({ ...JSON.parse(button.closest("ul").dataset.swap), first: +first, second: +second }, names.join(" ⇄ "));
  mark();
}

document.onclick = ({ target }) => {
  const button = target.closest("button");
  const { do: action, tab, page, player } = button?.dataset ?? {};
  if (tab || page) {
    view = { tab: tab ?? view.tab, page: Number(page ?? 0) };
    [revision, chosen, filter.value] = [null, null, ""];
    scrollTo(0, 0);
    watch();
  } else if (player) swap(button);
  else if (action) {
    // A second tap on a row would be judged against a result that its first is about to replace.
    if (button.matches(".unsaved") || button.closest("li")?.querySelector(".unsaved")) return;
    dialog.close();
    act(JSON.parse(action), button.ariaLabel ?? button.textContent);
  }
};
dialog.onsubmit = (event) => {
  const { dataset, elements } = event.target;
  if (!dataset.do) return;
  event.preventDefault();
  dialog.close();
  act({ ...JSON.parse(dataset.do), typed: elements.typed.value }, elements.typed.value);
};
dialog.onclose = () => ask();
filter.oninput = mark;
watch();
send();
