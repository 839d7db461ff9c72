// Loaded by pages with a question, after the widget's `holdFocusIn`. The build has worded every reply.
addEventListener("DOMContentLoaded", () => {
  const WHOLE = "(\\d+|[1-9]\\d{0,2}(?: \\d{3})+)";
  const DECIMAL = new RegExp(`^${WHOLE}?(?:[.,](\\d+))?$`);
  const FRACTION = new RegExp(`^(?:${WHOLE} )??${WHOLE} ?/ ?${WHOLE}$`);

  /**
   * By the rules of the build's `number.rs`.
   * @param {string} typed
   * @returns {bigint[] | undefined} The numerator and the denominator.
   */
  function readNumber(typed) {
    const spelledOut = typed.replace(/[\u00bc-\u00be\u2150-\u215e]/g, (sign) => ` ${sign.normalize("NFKC")}`);
    const plain = spelledOut.replace(/\u2044/g, "/").replace(/[\s\u200b\u2060]+/g, " ").trim();
    const [, minus, written] = /^(?:([-\u2212\u2013\u2014])|\+)? ?(.*?)\.?$/.exec(plain);
    // Only in English does a single comma part thousands.
    const isEnglish = /^en\b/.test(document.documentElement.lang);
    const thousands = isEnglish ? /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/ : /^[1-9]\d{0,2}(,\d{3}){2,}$/;
    const digits = thousands.test(written) ? written.replace(/,/g, "") : written;
    const whole = (text = "0") => BigInt(text.replace(/ /g, ""));
    const decimal = digits && DECIMAL.exec(digits);
    const fraction = FRACTION.exec(digits);
    if (!decimal && !fraction) return;
    const [, units, above, below = `1${"0".repeat(above?.length ?? 0)}`] = decimal || fraction;
    const numerator = whole(units) * whole(below) + whole(above);
    if (whole(below)) return [minus ? -numerator : numerator, whole(below)];
  }

  /** @param {HTMLElement} root */
  function start(root) {
    const { dataset } = root;
    const [praise, unreadable, hint, ...remarks] = dataset.remarks.split("\n");
    const field = root.querySelector("input[data-reply]");
    const items = [...root.querySelectorAll("[data-cell],fieldset input")];
    const [shown, spoken] = root.querySelectorAll("[role=status] span");
    const valueOf = (item) => item.dataset.cell || item.value;
    const isChosen = (item) => item.checked || item.getAttribute("aria-pressed") === "true";
    let hasErred = false;

    /** @param {string} text */
    function say(text) {
      // A live region does not repeat the same text.
      spoken.textContent = text && text === shown.textContent && !spoken.textContent ? "\u00a0" : "";
      if (text !== shown.textContent) shown.textContent = text;
    }

    /**
     * For words that judge nothing.
     * @param {string} text
     */
    function advise(text) {
      delete dataset.verdict;
      say(text);
    }

    /** @returns {[string, number] | undefined} The reply, and the item in which it errs or else -1. */
    function readReply() {
      if (field) {
        const number = readNumber(field.value);
        const [above, below] = dataset.right.split("/").map(BigInt);
        return number && [field.value.trim(), number[0] * below === above * number[1] ? -1 : 0];
      }
      const chosen = items.filter(isChosen);
      if (!chosen.length && unreadable) return;
      const right = dataset.right.split(" ");
      const errors = items.filter((item) => isChosen(item) !== right.includes(valueOf(item)));
      return [chosen.map(valueOf).join(" "), items.indexOf(errors.find(isChosen) || errors[0])];
    }

    function check() {
      const read = readReply();
      if (!read) return advise(unreadable);
      const [reply, error] = read;
      dataset.reply = reply;
      dataset.verdict = error < 0 ? "right" : "wrong";
      say(error < 0 ? praise : remarks[2 * error + hasErred]);
      if (error >= 0) hasErred = true;
    }

    for (const cell of root.querySelectorAll("[data-cell]")) {
      if (cell.dataset.mark) {
        // `disabled` would drop the keyboard focus.
        cell.setAttribute("aria-disabled", true);
        continue;
      }
      cell.setAttribute("aria-pressed", false);
      cell.onclick = () => {
        cell.setAttribute("aria-pressed", !isChosen(cell));
        advise("");
      };
    }
    root.oninput = () => advise("");
    root.onclick = ({ target, detail }) => {
      const action = target.closest("[data-action]")?.dataset.action;
      // The second tap of two is no second attempt, which would give the answer away.
      if (action === "check" && !(detail > 1 && dataset.verdict)) check();
      if (action === "hint") advise(hint);
    };
    // Not `submit`, which a sandboxed frame does not send.
    root.onkeydown = (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      if (!event.repeat) check();
    };
    holdFocusIn(root);
    dataset.state = "ready";
  }

  document.querySelectorAll("[data-question]").forEach(start);
});
