// Joined to page.js when `progress` is on. All stays in this browser, under the site's own path.
(() => {
  const VERSION = 1;
  const { src } = document.currentScript;
  // A single file is a site of its own.
  const root = src ? new URL("..", src) : location;
  const key = `krestiki-progress:${root.pathname}`;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const rows = (text = "") => text.split("\n").map((row) => row.split(" "));
  // Storage may be refused, full or damaged. Progress then lasts as long as the page.
  const attempt = (action) => {
    try {
      return action();
    } catch {}
  };

  // Before the widget's script, and so before any verdict.
  document.addEventListener("readystatechange", () => all("meta[name=progress]").forEach(({ dataset }) => start(dataset)), { once: true });

  function start(page) {
    const tasks = all("[data-task-name]");
    const nameOf = ({ dataset }) => `${page.page} ${dataset.taskName}`;
    const offer = make("a", { className: "resume" });
    const corner = make("p", { className: "forget", hidden: true });
    const forget = make("button", { type: "button", textContent: page.forget });
    const note = make("span");
    // `solved` names tasks and finished lessons and parts. `last` is a page's name, URL and title.
    let stored;
    let solved;
    let last;
    let isNewer;

    const isSolved = (name) => solved.has(name);

    function read() {
      const text = attempt(() => localStorage.getItem(key));
      if (solved && text === stored) return;
      stored = text;
      const state = attempt(() => JSON.parse(text));
      const isOurs = state?.version === VERSION;
      isNewer = state?.version > VERSION;
      solved = new Set(isOurs && Array.isArray(state.solved) ? state.solved : []);
      last = isOurs && typeof state.last === "string" ? state.last : "";
    }

    function record(names) {
      read();
      names.forEach((name) => solved.add(name));
      const isDone = page.set && tasks.every((task) => isSolved(nameOf(task)));
      if (isDone) solved.add(page.set);
      for (const [part, ...lessons] of rows(page.parts)) if (part && lessons.every(isSolved)) solved.add(part);
      last = (isDone && page.next) || page.here || last;
      const text = JSON.stringify({ version: VERSION, solved: [...solved], last });
      if ((solved.size || last) && !isNewer) attempt(() => (localStorage.setItem(key, text), (stored = text)));
      show();
    }

    function tick(element, holder, attribute, name, label) {
      element.querySelector(".tick")?.remove();
      if (!element.toggleAttribute(attribute, isSolved(name))) return;
      const sign = make("span", { className: "tick" });
      sign.setAttribute("role", "img");
      sign.setAttribute("aria-label", label);
      (element.querySelector(holder) || element).append(sign);
    }

    function show() {
      read();
      for (const task of tasks) tick(task, ".board", "data-solved", nameOf(task), page.solvedLabel);
      for (const link of all("a[data-tasks]")) tick(link, "b", "data-done", link.dataset.tasks, page.doneLabel);
      const at = rows(page.pages)[0].indexOf(rows(last)[0][0]);
      const stops = rows(page.stops);
      // From the last page onward, and then the lessons that were skipped.
      const ahead = at < 0 ? [] : [...stops.slice(at), ...stops.filter(([names]) => names)];
      const [, url, ...title] = ahead.find(([names, url]) => url && !names.split(",").some(isSolved)) || [];
      offer.remove();
      if (url) {
        Object.assign(offer, { href: root + url, textContent: `${page.resume} ${title.join(" ")}` });
        all("body,main,main>.lead").pop().prepend(offer);
      }
      if (stored || solved.size) {
        corner.hidden = false;
        note.textContent = "";
      }
    }

    forget.dataset.action = "forget";
    forget.onclick = () => {
      if (!confirm(page.ask)) return;
      attempt(() => localStorage.removeItem(key));
      solved = null;
      show();
      note.textContent = ` ${page.forgotten}`;
    };
    note.setAttribute("aria-live", "polite");
    corner.append(forget, note);
    (all("body>footer").pop() || document.body).append(corner);

    const judge = new MutationObserver((changes) => {
      const right = changes.map(({ target }) => target).filter(({ dataset }) => dataset.verdict === "right");
      if (right.length) record(right.map(nameOf));
    });
    for (const task of tasks) judge.observe(task, { attributeFilter: ["data-verdict"] });
    for (const event of ["storage", "pageshow"]) addEventListener(event, show);
    record([]);
  }
})();
