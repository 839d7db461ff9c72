// The teacher's part of the block: a chat is pasted in, and the class's results grow.

/** @typedef {{pupils: (Pupil & {codes: string[]})[]}} Register `codes` are those of the tasks that a pupil was set. */

/**
 * @param {any} stored
 * @returns {Register}
 */
function restoreRegister(stored) {
  return { pupils: restorePupils(stored.pupils).filter(({ codes }) => Array.isArray(codes)) };
}

/**
 * @param {Register} register
 * @param {Work[]} works
 */
function enterWorks(register, works) {
  const byName = new Map(register.pupils.map((pupil) => [nameKey(pupil.name), pupil]));
  for (const { name, codes, results } of [...works].sort((one, other) => one.time - other.time)) {
    if (!byName.has(nameKey(name))) byName.set(nameKey(name), { name, codes: [], results: {} });
    const pupil = byName.get(nameKey(name));
    pupil.codes = [...new Set([...pupil.codes, ...codes])];
    for (const [code, result] of Object.entries(results)) {
      const known = pupil.results[code];
      // An older message may be pasted last. It can tell of a slip, but never takes one back.
      const isEarlierSlip = known && result.time < known.time && result.outcome !== "first";
      pupil.results[code] = isEarlierSlip ? combine(result, known) : combine(known, result);
    }
  }
  register.pupils = [...byName.values()];
}

/**
 * @param {Task[]} tasks
 * @returns {HTMLElement}
 */
function makeClass(tasks) {
  const store = openStore("class", restoreRegister);
  const taskCodes = new Set(tasks.map(({ code }) => code));
  const inbox = make("textarea", { "data-inbox": "", rows: "5", autocomplete: "off", spellcheck: "false" });
  const report = make("div", { role: "status" });
  const notKept = make("p", { class: "warning" }, say("table_not_kept"));
  const table = make("table", { "data-class": "" });
  const hardest = make("div");
  const scroller = make("div", { class: "scroller", role: "group", tabindex: "0", "aria-label": say("table") }, table);
  const saving = make(
    "div",
    { class: "buttons" },
    makeButton("csv", () => saveCsv(listed(), tasks)),
    makeButton("clear-class", clear),
  );
  const results = make("div", {}, scroller, makeLegend(), saving, hardest);
  const collecting = make(
    "div",
    { class: "buttons" },
    makeButton("collect", collect),
    makeButton("close-class", close),
  );
  const panel = make(
    "div",
    { class: "class", hidden: "" },
    make("label", {}, say("inbox"), inbox),
    collecting,
    report,
    notKept,
    results,
  );
  const opener = makeButton("class", open);

  /**
   * A page of this name may be another course's, or last week's homework written over.
   * @param {{codes: string[]}} work
   */
  function sharesTasks({ codes }) {
    return codes.some((code) => taskCodes.has(code));
  }

  /** @returns {Pupil[]} */
  function listed() {
    const order = new Intl.Collator(document.documentElement.lang || undefined, { numeric: true });
    return store
      .read()
      .pupils.filter(sharesTasks)
      .sort((one, other) => order.compare(one.name, other.name));
  }

  function show() {
    if (panel.hidden) return;
    const pupils = listed();
    results.hidden = !pupils.length;
    notKept.hidden = store.isLasting();
    fill(table, makeTableParts(pupils, tasks));
    fill(hardest, makeHardest(pupils, tasks));
  }

  function open() {
    panel.hidden = false;
    show();
    inbox.focus();
  }

  function close() {
    opener.focus();
    panel.hidden = true;
  }

  /**
   * @param {Found} message
   * @returns {string | undefined} The key of the words for why it does not count.
   */
  function faultOf({ work, fault }) {
    if (!work) return fault;
    if (work.page !== digest(lesson.pageName, PAGE_LENGTH)) return "foreign";
    if (!sharesTasks(work)) return "other_tasks";
  }

  function collect() {
    const found = findMessages(inbox.value);
    const works = found.filter((message) => !faultOf(message)).map(({ work }) => work);
    const countBefore = listed().length;
    if (works.length) {
      store.update((register) => enterWorks(register, works));
      inbox.value = "";
    }
    show();
    const counted = new Set(listed().map(({ name }) => nameKey(name)));
    const faults = new Set();
    for (const message of found.filter(faultOf)) {
      const name = message.name || say("nameless");
      faults.add(say(faultOf(message), { name }) + (counted.has(nameKey(name)) ? ` ${say("has_other")}` : ""));
    }
    const senders = new Set(works.map(({ name }) => nameKey(name)));
    const summary = found.length
      ? say("collected", { count: senders.size, added: counted.size - countBefore })
      : say("no_messages");
    fill(report, [make("p", {}, summary), ...[...faults].map((text) => make("p", { class: "warning" }, text))]);
  }

  function clear() {
    if (!confirm(say("ask_clear"))) return;
    store.update((register) => (register.pupils = register.pupils.filter((pupil) => !sharesTasks(pupil))));
    inbox.focus();
    show();
    fill(report, [make("p", {}, say("cleared"))]);
  }

  addEventListener("storage", show);
  return make("div", { class: "teacher" }, opener, panel);
}
