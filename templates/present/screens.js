// Divides the page into screens, one idea to each. It only reads the page.

/**
 * @typedef {object} Screen
 * @property {Element | null} heading Stands above the parts, on every screen of its section.
 * @property {Element[]} parts
 * @property {Element | null} keySection The section of answers that the screen belongs to.
 * @property {boolean} [isCover] Whether it stands in for that section until the answers are asked for.
 * @property {boolean} [isOpening] Whether it is the first under its heading.
 * @property {{ rows: Element[], from: number, to: number }} [share] What it shows of a long list or table.
 * @property {Element[]} [cellsAway] The columns of a wide table that are on other screens.
 */

const HEADINGS = "h1,h2,h3,h4,h5,h6";
const BLOCKS = ".position,.exercise,.tool,.replay,.game-tree,[data-question],[data-homework],img,video,iframe";
const NOT_SHOWN = "script,style,link,nav,.resume,.imprint,.whose-homework,[data-action],[data-on-disk],[hidden]";
// In characters. Short paragraphs share a screen, and a block takes along the few words that lead up to it.
const LONGEST_TEXT = 280;
const LONGEST_LEAD_IN = 170;

/** @returns {Screen[]} */
function screensOfPage() {
  const answerIds = document.querySelector("meta[name=answers]")?.content.split(" ") ?? [];
  const screens = [];
  let heading = null;
  let keySection = null;
  // The last screen, while more may join it.
  let open = null;
  const add = (parts) => {
    open = { heading, keySection, parts };
    screens.push(open);
  };

  for (const unit of unitsOf(document.querySelector("main") ?? document.body)) {
    if (unit.matches(HEADINGS)) {
      heading = unit;
      if (keySection && unit.tagName <= keySection.tagName) keySection = null;
      if (!keySection && answerIds.includes(unit.id)) {
        keySection = unit;
        screens.push({ heading, keySection, parts: [], isCover: true });
      }
      add([]);
      open.isOpening = true;
    } else if (unit.matches("hr,.page-break")) {
      if (open?.parts.length) open = null;
    } else if (unit.matches(".worksheet")) {
      screens.push(...screensOfWorksheet(unit, keySection));
      open = null;
    } else if (unit.matches(".footnotes")) {
      screens.push({ heading: null, keySection: null, parts: [unit] });
      open = null;
    } else {
      const parts = unit.matches(".pair") ? [...unit.children] : [unit];
      if (open && canJoin(open.parts, unit)) open.parts.push(...parts);
      else add(parts);
      if (among(parts, `${BLOCKS},table,.formula,pre`).length) open = null;
    }
  }
  lendDiagrams(screens);
  return screens;
}

/**
 * The headings, paragraphs and blocks of the text, out of whatever only groups them.
 * @type {(holder: Element) => Element[]}
 */
function unitsOf(holder) {
  return [...holder.children].flatMap((child) => {
    if (child.matches(NOT_SHOWN) || child.querySelector(":scope>.download")) return [];
    const hasOwnWords = [...child.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const isWrapper = child.matches("section,article,div:not([class])") && !hasOwnWords;
    return isWrapper || child.matches(".prose,.gallery") ? unitsOf(child) : [child];
  });
}

/** @type {(parts: Element[], unit: Element) => boolean} */
function canJoin(parts, unit) {
  if (!parts.length) return true;
  if (unit.matches(".pair,.game-tree")) return false;
  if (among([unit], BLOCKS).length) {
    return parts.every((part) => part.matches("p")) && lengthOf(parts) <= LONGEST_LEAD_IN;
  }
  const isAnnounced = parts[parts.length - 1].textContent.trim().endsWith(":");
  // A folded answer belongs under its question.
  return isAnnounced || unit.matches("details:not([open])") || lengthOf([...parts, unit]) <= LONGEST_TEXT;
}

/**
 * A sheet's instructions, then its tasks one by one.
 * @type {(worksheet: Element, keySection: Element | null) => Screen[]}
 */
function screensOfWorksheet(worksheet, keySection) {
  return [...worksheet.children].flatMap((sheet) => {
    const heading = sheet.querySelector(".title");
    if (!sheet.matches(".answers")) {
      const parts = all(".instructions,[data-task]", sheet).filter((part) => part.textContent.trim());
      return parts.map((part) => ({ heading, keySection, parts: [part] }));
    }
    const keys = all(":scope>div", sheet).map((key) => ({ heading, keySection: keySection ?? sheet, parts: [key] }));
    return keySection ? keys : [{ heading, keySection: sheet, parts: [], isCover: true }, ...keys];
  });
}

/**
 * Words that go on about a diagram of their section keep it beside them.
 * @type {(screens: Screen[]) => void}
 */
function lendDiagrams(screens) {
  const headingOf = new Map(screens.flatMap(({ heading, parts }) => parts.map((part) => [part, heading])));
  const diagrams = new Map(all("[data-diagram]").map((diagram) => [diagram.dataset.diagram, diagram]));
  for (const { heading, parts } of screens) {
    const diagram = diagrams.get(parts.find((part) => part.dataset.about)?.dataset.about);
    if (headingOf.get(diagram) === heading && !among(parts, BLOCKS).length) parts.push(diagram);
  }
}
