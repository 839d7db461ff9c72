// The page's texts, and the making of elements. The files of this folder are joined into one scope; start.js is last.
const lesson = document.currentScript.dataset;
const strings = new Map(lesson.strings.split("\n").map((line) => line.split(/ (.*)/, 2)));

/**
 * @param {string} key In the `homework` section of the strings.
 * @param {Record<string, string | number>} [values] For its placeholders.
 * @returns {string}
 */
function say(key, values = {}) {
  return strings.get(key).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string | number)} children A string stays text.
 * @returns {HTMLElement}
 */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {(Node | string)[]} children In place of those that it has.
 */
function fill(element, children) {
  element.textContent = "";
  for (const child of children) element.append(child);
}

/**
 * @param {string} action Its `data-action`, which also names its label.
 * @param {() => void} onPress
 * @returns {HTMLButtonElement}
 */
function makeButton(action, onPress) {
  const button = make("button", { type: "button", "data-action": action }, say(action.replace(/-/g, "_")));
  button.addEventListener("click", onPress);
  return button;
}

/**
 * @param {HTMLElement} status A live region, which would not read the same text twice.
 * @param {string} text
 */
function announce(status, text) {
  status.textContent = text && status.textContent === text ? `${text}\u00a0` : text;
}
