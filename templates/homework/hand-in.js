// The pupil's part of the block: how the tasks stand, the name, and the message to send.
const LONGEST_NAME = 80;

/**
 * @param {HTMLElement} block
 * @param {Task[]} tasks
 * @returns {HTMLElement}
 */
function makeHandIn(block, tasks) {
  const store = openStore("homework", restoreDesk);
  const score = make("p", { class: "tally" });
  const standing = make("div", { class: "standing" });
  const nameField = make("input", {
    name: "pupil",
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
  });
  const status = make("p", { role: "status" });
  const samePupil = makeButton("same-pupil", mendName);
  const notKept = make("p", { class: "warning" }, say("not_kept"));
  const messageField = make("textarea", { "data-work": "", readonly: "", rows: "5" });
  const sending = make("div", { hidden: "" }, makeSending(messageField, status));
  // The name before it was last changed, if that one had work and the new one had none.
  let formerName = "";
  // Of the tasks tried with no name in an earlier sitting, perhaps by another child.
  let inheritedCodes = Object.keys(store.read().unsigned);
  const whose = make("span");

  /** Takes the name from its field. */
  function sign() {
    const name = tidy(nameField.value);
    if (!name) return;
    askAboutInherited(name);
    store.update((desk) => {
      const before = findPupil(desk.pupils, desk.name);
      const hadWork = hasAny(findPupil(desk.pupils, name)?.results ?? {});
      signAs(desk, name);
      if (before === findPupil(desk.pupils, name)) return;
      if (hadWork) formerName = "";
      else if (before && hasAny(before.results)) formerName = before.name;
    });
  }

  /** @param {string} name */
  function askAboutInherited(name) {
    const desk = store.read();
    const codes = inheritedCodes;
    const numbers = tasks.filter(({ code }) => codes.includes(code) && desk.unsigned[code]).map(({ number }) => number);
    inheritedCodes = [];
    if (!numbers.length || !desk.name || nameKey(desk.name) === nameKey(name)) return;
    if (!confirm(say("ask_whose", { name: desk.name, numbers: numbers.join(", ") }))) {
      store.update((state) => giveBack(state, codes));
    }
  }

  function signIfChanged() {
    if (tidy(nameField.value) !== nameField.defaultValue) sign();
  }

  /** @param {string} text Why it is needed. */
  function askForName(text) {
    nameField.setAttribute("aria-invalid", "true");
    nameField.focus();
    announce(status, text);
  }

  function handIn() {
    if (!tidy(nameField.value)) return askForName(say("no_name"));
    sign();
    store.update(markHandedIn);
    const desk = store.read();
    const results = currentResults(desk);
    const untried = tasks.filter(({ code }) => outcomeOf(results[code]) === "none").length;
    show();
    setMessage(writeMessage(desk.name, tasks, results));
    announce(status, say("ready") + (untried ? ` ${say("untried", { count: untried })}` : ""));
    sending.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} message Empty if there is none, or it is out of date. */
  function setMessage(message) {
    messageField.value = message;
    sending.hidden = !message;
    block.dataset.state = message ? "handed-in" : "ready";
  }

  function mendName() {
    store.update((desk) => takeOver(desk, formerName));
    formerName = "";
    nameField.focus();
    setMessage("");
    show();
    announce(status, say("name_mended"));
  }

  function changePupil() {
    signIfChanged();
    const desk = store.read();
    if (!desk.name && hasAny(desk.unsigned) && !confirm(say("ask_unnamed"))) return askForName(say("name_first"));
    if (!store.isLasting() && !confirm(say("ask_not_kept"))) return;
    store.update((state) => {
      if (state.name) signAs(state, state.name);
      leaveDesk(state);
    });
    // The boards still show the other child's answers.
    location.reload();
  }

  function show() {
    const desk = store.read();
    const results = currentResults(desk);
    // The default value is the name as last stored, so that typing can be told from it.
    if (nameField.defaultValue !== desk.name) Object.assign(nameField, { defaultValue: desk.name, value: desk.name });
    score.textContent = say("score", {
      solved: tasks.filter(({ code }) => isSolved(results[code])).length,
      count: tasks.length,
    });
    tasks.forEach(({ root, code, number }, index) => {
      const outcome = outcomeOf(results[code]);
      const label = `${say("task", { number })}: ${say(outcome)}`;
      const button = standing.children[index];
      for (const name of ["aria-label", "title"]) button.setAttribute(name, label);
      button.dataset.result = outcome;
      root.toggleAttribute("data-to-do", !isSolved(results[code]));
    });
    whose.textContent = desk.name ? say("whose", { name: desk.name }) : say("begun");
    samePupil.hidden = !formerName;
    samePupil.textContent = say("same_pupil", { name: formerName });
    notKept.hidden = store.isLasting();
  }

  for (const task of tasks) {
    standing.append(makeTaskButton(task, ""));
    watchTask(task, (result) => {
      signIfChanged();
      const before = outcomeOf(currentResults(store.read())[task.code]);
      store.update((desk) => noteAttempts(desk, { [task.code]: result }));
      show();
      if (sending.hidden || before === outcomeOf(currentResults(store.read())[task.code])) return;
      setMessage("");
      status.textContent = say("outdated");
    });
  }
  nameField.addEventListener("input", () => {
    nameField.removeAttribute("aria-invalid");
    status.textContent = "";
    setMessage("");
  });
  nameField.addEventListener("change", () => {
    sign();
    show();
  });
  nameField.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && handIn());
  addEventListener("storage", show);
  addEventListener("pageshow", show);
  show();
  // The block ends the page, but a second child must learn whose work is open before touching a task.
  const begun = currentResults(store.read());
  if (tasks.some(({ code }) => begun[code])) {
    const { root } = tasks[0];
    const reminder = make("div", { class: "whose-homework" }, whose, makeButton("another-pupil", changePupil));
    (root.closest(".prose > *") ?? root).before(reminder);
  }

  const buttons = make(
    "div",
    { class: "buttons" },
    makeButton("hand-in", handIn),
    makeButton("another-pupil", changePupil),
  );
  const name = make("label", {}, say("name"), nameField);
  return make(
    "div",
    { class: "hand-in" },
    score,
    standing,
    make("p", { class: "aside" }, say("rules")),
    name,
    buttons,
    status,
    samePupil,
    sending,
    notKept,
  );
}

/**
 * @param {HTMLTextAreaElement} messageField
 * @param {HTMLElement} status
 * @returns {HTMLElement} The message, with the ways to send it.
 */
function makeSending(messageField, status) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(messageField.value);
      announce(status, say("copied"));
    } catch {
      // A page served without https has no clipboard, but this older way works there.
      messageField.focus();
      messageField.select();
      announce(status, say(document.execCommand("copy") ? "copied" : "copy_by_hand"));
    }
  }

  function share() {
    navigator.share({ text: messageField.value }).catch((error) => error.name === "AbortError" || copy());
  }

  const buttons = make("div", { class: "buttons" }, makeButton("copy-work", copy));
  if (navigator.share) buttons.prepend(makeButton("share-work", share));
  return make("div", {}, make("label", {}, say("work"), messageField), buttons);
}
