// What the projector's files share. The build joins them and gives them BUILD: the stylesheet's name and the labels.
const root = document.documentElement;

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** @type {(tag: string, properties: object) => HTMLElement} */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * The elements that match, among these and within them.
 * @type {(elements: Element[], selector: string) => HTMLElement[]}
 */
const among = (elements, selector) =>
  elements.flatMap((element) => (element.matches(selector) ? [element] : all(selector, element)));

/** @type {(element: Element) => boolean} */
const isDrawn = (element) =>
  element.getClientRects().length > 0 && !element.parentElement.closest("details:not([open])");

/** @type {(elements: Element[]) => number} */
const lengthOf = (elements) => elements.reduce((sum, element) => sum + element.textContent.length, 0);

/**
 * Leaves the attribute on these elements and on no others.
 * @type {(attribute: string, elements: Element[]) => void}
 */
function markOnly(attribute, elements) {
  for (const element of all(`[${attribute}]`)) element.removeAttribute(attribute);
  for (const element of elements) element.setAttribute(attribute, "");
}
