const initData = launch();
const [head, main, notice, filter, dialog] = ["#head", "#main", "#notice", "#filter", "dialog"].map((each) => document.querySelector(each));
const QUEUE = `roundkeeper-unsaved ${location.pathname} ${new URLSearchParams(initData).get("user")?.match(/"id":(\d+)/)?.[1]}`;
const STALE_MS = 12 * 3600 * 1000;
let words = JSON.parse(document.body.dataset.words);
let view = { tab: null, page: 0 };
let revision = null;
let trouble = null; // a key of `words`
let watching, isSending, chosen, shown;
// What has been tapped and is not yet known to be saved. It outlives the page, and is sent in order.
let queue = (remembered("localStorage", QUEUE) ?? []).filter(({ at }) => Date.now() - at < STALE_MS);
const questions = [];
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));
const onlyAsks = (action) => action.do === "choose" || (action.do === "undo" && !action.confirmed);
const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent }).outerHTML;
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
    const isLost = answer.main === undefined && ![400, 413, 500].includes(answer);
    if (isLost && !onlyAsks(action)) {
      await pause(2);
      continue;
    }
    if (action.do === "amend" && answer.main && !answer.question) buildOn(action, answer);
    queue = remembered("localStorage", QUEUE, queue.slice(1));
    if (answer.main === undefined) ask(paragraph(isLost ? words.offline : `${words.failed} ${label}`));
    else if (answer.question) ask(answer.question);
    if (answer.main !== undefined && asked === view) show(answer);
    mark();
  }
  isSending = false;
}

// The organiser knew of their own change when they made the next one.
function buildOn({ version }, answer) {
  const now = parsed(answer.main).querySelector("[data-version]")?.dataset.version;
  for (const { action } of queue) if (now && action.do === "amend" && action.version === version) action.version = now;
}

// `tapped` is what the button carried. A correction of something unsaved has seen that, and not what the server has.
function act(action, label, tapped) {
  const earlier = queue.findLast((each) => "seen" in each.action && each.action.game === action.game && each.action.entrant === action.entrant);
  if (earlier && "seen" in action) {
    action.seen = earlier.action.result ?? earlier.action.kind;
    earlier.tapped = earlier.label = "";
  }
  const key = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  queue = remembered("localStorage", QUEUE, [...queue, { action, key, label, tapped, at: Date.now() }]);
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
  const now = { tab: answer.tab, round: answer.round, step: answer.tab === "round" && fresh.querySelector(".bar p")?.textContent };
  morph(head, parsed(answer.head));
  morph(main, fresh);
  if (shown && JSON.stringify(now) !== JSON.stringify(shown)) settle(now.tab === "boards" && shown.tab === "boards" && shown.round > 0);
  shown = now;
  mark();
}

// A finger that was on its way to the old screen must not land on the new one.
function settle(isUnasked) {
  [chosen, main.inert] = [null, true];
  setTimeout(() => (main.inert = false), 700);
  if (isUnasked) ask(paragraph(words.another));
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
  const changes = queue.filter(({ action, label }) => label && !onlyAsks(action));
  const unsaved = changes.length && `${words.unsaved} ${changes.at(-1).label}${changes[1] ? ` (+${changes.length - 1})` : ""}`;
  notice.textContent = [trouble && words[trouble], unsaved].filter(Boolean).join(" ");
  notice.hidden = !notice.textContent;
  if (isLockedOut()) for (const part of [head, main]) part.replaceChildren();
  const waiting = queue.map(({ tapped }) => tapped);
  for (const button of main.querySelectorAll("button[data-do]")) {
    button.classList.toggle("unsaved", waiting.includes(button.dataset.do));
  }
  for (const button of main.querySelectorAll("[data-player]")) button.ariaPressed = button.dataset.player === chosen;
  const [rows, typed] = [main.querySelectorAll(".rows li"), plainly(filter.value)];
  filter.hidden = rows.length < 10 && !typed;
  filter.placeholder = filter.ariaLabel = words.find;
  for (const row of rows) {
    const names = [...row.querySelectorAll("bdi")].map((name) => name.textContent).join(" ");
    row.hidden = !plainly(names).includes(typed) && row.querySelector("b")?.textContent !== typed;
  }
  Object.assign(document.getElementById("nobody"), { textContent: words.nobody, hidden: !typed || [...rows].some((row) => !row.hidden) });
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
    if (button.matches(".unsaved")) return;
    dialog.close();
    act(JSON.parse(action), button.ariaLabel ?? button.textContent, action);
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
