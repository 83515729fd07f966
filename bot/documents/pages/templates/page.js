function showGone() {
  document.title = "Roundkeeper";
  document.body.replaceChildren(document.getElementById("gone").content);
}

function draw(parts) {
  const link = document.activeElement?.closest("main a")?.getAttribute("href");
  for (const [id, fresh] of parts) morph(document.getElementById(id), fresh);
  // The focus follows its player when the table's order changes.
  if (link && document.activeElement.getAttribute("href") !== link) document.querySelector(`main a[href="${link}"]`)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("drawn"));
}

// A page without a stream must still notice an erasure, and the end of its link.
function poll() {
  async function ask() {
    if (document.hidden || !document.getElementById("main")) return;
    const answer = await fetch(location.href).catch(() => null);
    if (answer?.status === 404) return showGone();
    if (!answer?.ok) return;
    const fresh = parsed(await answer.text());
    draw(["head", "main", "names"].map((id) => [id, fresh.getElementById(id)]).filter(([, part]) => part));
  }
  setInterval(ask, 60_000);
  document.addEventListener("visibilitychange", ask);
}

// In the exported file, the address says which page is shown.
function markTheTab() {
  const tabs = [...document.querySelectorAll(".tabs a")];
  for (const tab of tabs) {
    if ((location.hash || tabs[0].hash).split("-")[0] === tab.hash) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
}

// Follows the event. The page is told of each new part by a "drawn" event, and of the bot's time by "now".
function listen(address) {
  const offline = document.querySelector(".offline");
  let source, version, silence;
  const again = (seconds) => {
    clearTimeout(silence);
    silence = setTimeout(connect, seconds * 1000);
  };
  function connect() {
    source?.close();
    const url = new URL(address, location.href);
    if (version) url.searchParams.set("since", version);
    source = new EventSource(url);
    again(45); // A connection that has died may not say so.
    source.addEventListener("parts", ({ data }) => draw(Object.entries(JSON.parse(data)).map(([id, html]) => [id, parsed(html)])));
    source.addEventListener("version", ({ data }) => (version = data));
    source.addEventListener("now", ({ data }) => {
      offline.hidden = true;
      again(45);
      document.dispatchEvent(new CustomEvent("now", { detail: Number(data) }));
    });
    source.addEventListener("gone", end);
    source.onerror = async () => {
      source.close();
      offline.hidden = false;
      again(2 + Math.random() * 6); // A whole hall must not come back at the same moment.
      const answer = await fetch("./", { method: "HEAD" }).catch(() => null);
      if (answer?.status === 404) end();
    };
  }
  function end() {
    source.close();
    clearTimeout(silence);
    document.removeEventListener("visibilitychange", follow);
    showGone();
  }
  // A browser allows only six connections to a host, so a tab that nobody sees gives its own back.
  function follow() {
    if (!document.hidden) return connect();
    source?.close();
    clearTimeout(silence);
  }
  document.addEventListener("visibilitychange", follow);
  follow();
}

// Keeps one player's board on top. The name is remembered for all events, so next week it is there already.
function findNames(finder) {
  const [form, input, pinned] = ["form", "input", ".pinned"].map((each) => finder.querySelector(each));
  const options = () => [...finder.querySelectorAll("option")];
  const marks = new CSSStyleSheet();
  document.adoptedStyleSheets = [marks];
  let chosen = remembered("localStorage", "roundkeeper-name");
  function show() {
    const own = options().find((option) => option.value === chosen);
    [form.hidden, pinned.hidden] = [Boolean(own), !own];
    const links = `a[href="${own?.dataset.card}"]`;
    marks.replaceSync(own ? `main :is(tr, .bracket p):has(${links}) { background: var(--tint) }` : "");
    if (!own) return;
    pinned.querySelector("a").href = own.dataset.card;
    for (const [tag, text] of [["b", own.value], ["span", own.dataset.seat]]) {
      const node = pinned.querySelector(tag);
      if (node.textContent !== text) node.textContent = text;
    }
  }
  function choose(name) {
    chosen = remembered("localStorage", "roundkeeper-name", name);
    input.value = "";
    show();
    (name ? pinned.querySelector("a") : input).focus();
  }
  input.oninput = (event) => {
    input.setCustomValidity("");
    const isPicked = !event.inputType || event.inputType === "insertReplacementText";
    if (isPicked && options().some((option) => option.value === input.value)) choose(input.value);
  };
  form.onsubmit = (event) => {
    const [typed, names] = [plainly(input.value), options().map((option) => option.value)];
    const exact = names.filter((name) => plainly(name) === typed);
    const found = exact.length ? exact : names.filter((name) => typed.split(/[\s,]+/).every((word) => plainly(name).includes(word)));
    if (found.length !== 1 && !document.querySelector(".whole")) return; // The server lists whoever fits.
    event.preventDefault();
    if (found.length === 1) return choose(found[0]);
    input.setCustomValidity(input.dataset.unknown);
    input.reportValidity();
  };
  pinned.querySelector("button").onclick = () => choose(null);
  document.addEventListener("drawn", show);
  document.addEventListener("click", ({ target }) => {
    const name = target.closest("[data-name]")?.dataset.name;
    if (name) remembered("localStorage", "roundkeeper-name", name);
  });
  show();
}

if (document.body.dataset.stream) listen(document.body.dataset.stream);
if ("polled" in document.body.dataset) poll();
if (document.querySelector(".whole")) (window.onhashchange = markTheTab)();
if (document.querySelector(".finder")) findNames(document.querySelector(".finder"));
