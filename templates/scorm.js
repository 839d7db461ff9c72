// Ends the page of a SCORM 1.2 package. What is solved is kept by the learning system alone, for each pupil.
(() => {
  // What `cmi.suspend_data` holds.
  const MOST_STORED = 4096;
  const CODE_LENGTH = 6;
  const { solvedLabel } = document.currentScript.dataset;
  const api = findApi();
  if (!api) return;

  const tasks = [...document.querySelectorAll("[data-task-name]")];
  const codes = tasks.map(({ dataset }) => codeOf(dataset.taskName));
  // Starts the stored text in its short form, and changes with any task.
  const listPrefix = `2:${codeOf(codes.join())}:`;
  let solved, startedAt;

  /**
   * The system's interface: on a window above this one, or above one that opened any of those.
   * @returns {object | undefined}
   */
  function findApi() {
    const windows = new Set([window]);
    for (const candidate of windows) {
      try {
        if (candidate.API?.LMSInitialize) return candidate.API;
      } catch {
        // A window of another origin shows only its parent and opener.
      }
      for (const next of [candidate.parent, candidate.opener]) if (next) windows.add(next);
    }
  }

  /**
   * A fault in the system must not stop the lesson.
   * @param {string} method
   * @param {...string} values
   * @returns {string}
   */
  function call(method, ...values) {
    try {
      return String(api[method](...values));
    } catch {
      return "";
    }
  }

  /**
   * FNV-1a. Learning systems hold these, so they must not change from release to release.
   * @param {string} name
   * @returns {string}
   */
  function codeOf(name) {
    let hash = 0x811c9dc5;
    for (const sign of name) hash = Math.imul(hash ^ sign.codePointAt(0), 0x01000193);
    return (hash >>> 1).toString(36).padStart(CODE_LENGTH, "0");
  }

  /**
   * Form 1 lists the solved tasks' codes, and so outlives an edit of the lesson. Past 682 of them, form 2 has a
   * digit for each task.
   * @returns {string}
   */
  function pack() {
    const listed = `1:${[...solved].join("")}`;
    if (listed.length <= MOST_STORED) return listed;
    return (listPrefix + codes.map((code) => Number(solved.has(code))).join("")).slice(0, MOST_STORED);
  }

  /**
   * @param {string} stored
   * @returns {string[]} The codes of the solved tasks that the page still has.
   */
  function unpack(stored) {
    if (stored.startsWith(listPrefix)) return codes.filter((_, index) => stored[listPrefix.length + index] === "1");
    if (!stored.startsWith("1:")) return [];
    const listed = new Set(stored.slice(2).match(new RegExp(`.{${CODE_LENGTH}}`, "g")));
    return codes.filter((code) => listed.has(code));
  }

  /** @param {HTMLElement} task */
  function showSolved(task) {
    task.toggleAttribute("data-solved", true);
    const sign = document.createElement("span");
    for (const [name, value] of Object.entries({ class: "tick", role: "img", "aria-label": solvedLabel })) {
      sign.setAttribute(name, value);
    }
    (task.querySelector(".board") ?? task).append(sign);
  }

  function report() {
    const done = tasks.filter((_, index) => solved.has(codes[index]));
    done.filter((task) => !task.hasAttribute("data-solved")).forEach(showSolved);
    const isComplete = done.length === tasks.length;
    // To open a lesson and look is not to score nought.
    if (done.length) {
      const share = Math.min(Math.round((100 * done.length) / tasks.length), isComplete ? 100 : 99);
      call("LMSSetValue", "cmi.core.score.min", "0");
      call("LMSSetValue", "cmi.core.score.max", "100");
      call("LMSSetValue", "cmi.core.score.raw", String(share));
      call("LMSSetValue", "cmi.suspend_data", pack());
    }
    // What a pupil has earned is not taken back when the lesson gains a task.
    const isEarned = ["completed", "passed"].includes(call("LMSGetValue", "cmi.core.lesson_status"));
    if (!isEarned) call("LMSSetValue", "cmi.core.lesson_status", isComplete ? "completed" : "incomplete");
    // Without this a system starts the next visit afresh. It is sent now, as a phone may close a page unannounced.
    call("LMSSetValue", "cmi.core.exit", "suspend");
    call("LMSCommit", "");
  }

  function noteRightAnswers() {
    const before = solved.size;
    tasks.forEach(({ dataset }, index) => dataset.verdict === "right" && solved.add(codes[index]));
    return solved.size > before;
  }

  function start() {
    startedAt = performance.now();
    call("LMSInitialize", "");
    solved = new Set(unpack(call("LMSGetValue", "cmi.suspend_data")));
    noteRightAnswers();
    report();
  }

  function finish() {
    const seconds = (performance.now() - startedAt) / 1000;
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    call(
      "LMSSetValue",
      "cmi.core.session_time",
      parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"),
    );
    call("LMSFinish", "");
  }

  start();
  const judge = new MutationObserver(() => noteRightAnswers() && report());
  for (const task of tasks) judge.observe(task, { attributeFilter: ["data-verdict"] });
  addEventListener("pagehide", finish);
  addEventListener("pageshow", ({ persisted }) => persisted && start());
  // To follow a link within the system's frame would end the lesson.
  for (const link of document.querySelectorAll("a[href^=http]")) link.target ||= "_blank";
})();
