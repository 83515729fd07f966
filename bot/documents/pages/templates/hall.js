// The largest type in which everything fits. Failing that, one list at a time, turned page by page.
function turnPages(main, counter) {
  const [LARGEST, SMALLEST_BESIDE, SMALLEST, SECONDS] = [5.2, 2.4, 2.6, 10];
  let pages = [], index = 0;
  const sections = () => [...main.children];
  const list = (section) => section.querySelector("ul");
  const gap = (section) => parseFloat(getComputedStyle(list(section)).columnGap);
  const count = (section) => Math.ceil((list(section).scrollWidth - 2) / (list(section).clientWidth + gap(section)));
  const isWide = (section) => list(section).clientWidth >= parseFloat(getComputedStyle(list(section)).columnWidth) * 0.85;

  function fit(shown, smallest) {
    for (const section of sections()) section.hidden = !shown.includes(section);
    for (let size = LARGEST; size > smallest - 0.01; size -= 0.2) {
      main.style.fontSize = `calc(${size} * var(--unit))`;
      if (shown.every((section) => count(section) <= 1 && isWide(section))) return true;
    }
    return false;
  }
  function layOut() {
    main.classList.remove("paged");
    for (const section of sections()) list(section).style.translate = "";
    pages = [];
    if (!fit(sections(), SMALLEST_BESIDE)) {
      main.classList.add("paged");
      for (const section of sections()) {
        fit([section], SMALLEST);
        for (let page = 0; page < count(section); page++) pages.push({ section, page, size: main.style.fontSize });
      }
    }
    show();
  }
  function show(step = 0) {
    counter.hidden = pages.length < 2;
    if (!pages.length) return;
    index = (index + step + pages.length) % pages.length;
    const { section, page, size } = pages[index];
    for (const other of sections()) other.hidden = other !== section;
    main.style.fontSize = size;
    list(section).style.translate = `${-page * (list(section).clientWidth + gap(section))}px`;
    counter.textContent = `${index + 1} / ${pages.length}`;
  }
  counter.onclick = () => (counter.ariaPressed = counter.ariaPressed !== "true");
  setInterval(() => counter.ariaPressed !== "true" && show(1), SECONDS * 1000);
  addEventListener("keydown", ({ key }) => show({ ArrowRight: 1, ArrowLeft: -1 }[key]));
  addEventListener("resize", layOut);
  document.addEventListener("drawn", layOut);
  layOut();
}

// It counts down a round's timer, and otherwise shows how long the round has run. The bot's time counts, not this screen's.
function runClock(clock) {
  const LONGEST = 10 * 3600;
  let ahead = null;
  function tick() {
    const { begins, ends } = document.querySelector("[data-begins]")?.dataset ?? {};
    const now = Date.now() / 1000 + ahead;
    const seconds = Math.round(ends ? Math.max(ends - Math.max(now, begins), 0) : now - begins);
    const isShown = ahead !== null && begins && seconds >= 0 && seconds < LONGEST;
    clock.textContent = isShown ? new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 12, 19) : "";
    clock.classList.toggle("late", Boolean(ends) && seconds <= 60);
  }
  document.addEventListener("now", ({ detail }) => {
    ahead = detail - Date.now() / 1000;
    tick();
  });
  setInterval(tick, 500);
}

if (document.body.classList.contains("hall")) {
  turnPages(document.getElementById("main"), document.querySelector("footer button"));
  runClock(document.querySelector("time"));
  const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
