// The page's exercises and questions, and the attempts at them.

/**
 * @typedef {object} Task
 * @property {HTMLElement} root
 * @property {number} number From 1, as the stylesheet shows it.
 * @property {string} code Made from its name, so it stays when the lesson is edited around it.
 * @property {string} words What it asks.
 * @property {SVGElement | undefined} picture Its board, before anything was played.
 */

const CODE_LENGTH = 4;
const LONGEST_REPLY = 40;

/** @returns {Task[]} */
function findTasks() {
  const codes = new Set();
  return [...document.querySelectorAll("[data-task-name]")].map((root, index) => {
    let code = digest(root.dataset.taskName, CODE_LENGTH);
    // One position may be set twice.
    for (let twin = 1; codes.has(code); twin++) code = digest(code + twin, CODE_LENGTH);
    codes.add(code);
    const words = tidy(root.querySelector("figcaption")?.textContent ?? "");
    const picture = root.querySelector(".board svg")?.cloneNode(true);
    return { root, number: index + 1, code, words, picture };
  });
}

/**
 * Progress's ticks are not looked at: they may be another child's.
 * @param {Task} task
 * @param {(result: Result) => void} report Called for each attempt, and when the answer is unfolded.
 */
function watchTask({ root }, report) {
  new MutationObserver((changes) => {
    for (const { verdict, reply } of attemptsIn(root, changes)) {
      // A slip later in a game would make no sense on the board that it began from.
      const isOnFirstBoard = !root.dataset.playOut || cellsIn(reply).length === 1;
      if (verdict === "right") report({ outcome: "first", reply: "" });
      else report({ outcome: "wrong", reply: isOnFirstBoard ? tidy(reply).slice(0, LONGEST_REPLY) : "" });
    }
  }).observe(root, { attributeFilter: ["data-verdict", "data-reply"], attributeOldValue: true });
  // The answer is the last fold; a hint may come before it.
  const answer = [...root.querySelectorAll("details")].pop();
  answer?.addEventListener("toggle", () => answer.open && report({ outcome: "seen", reply: "" }));
}

/**
 * Several changes may be told at once, each with its old value only, so they are read from the last.
 * @param {HTMLElement} root
 * @param {MutationRecord[]} changes
 * @returns {{verdict: string, reply: string}[]} From the first.
 */
function attemptsIn(root, changes) {
  let { verdict, reply } = root.dataset;
  const attempts = [];
  for (const { attributeName, oldValue } of changes.reverse()) {
    if (attributeName === "data-reply") {
      reply = oldValue;
    } else {
      if (verdict) attempts.unshift({ verdict, reply: reply ?? "" });
      verdict = oldValue;
    }
  }
  return attempts;
}

/**
 * @param {Task} task
 * @param {string} label For a screen reader.
 * @returns {HTMLButtonElement} It leads to the task.
 */
function makeTaskButton({ root, number }, label) {
  const button = make("button", { type: "button", class: "to-task", "aria-label": label, title: label }, number);
  button.addEventListener("click", () => {
    for (let fold = root.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    root.scrollIntoView();
    root.querySelector("[tabindex='0'],input")?.focus({ preventScroll: true });
  });
  return button;
}
