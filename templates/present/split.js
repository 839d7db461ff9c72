// Shares a list, table, quotation or tree that is too large among several screens.

// For each such thing, the rows that it may be parted between.
const ROWS = [
  ["ul,ol", ":scope>li"],
  [".table,table", ":scope>table>tbody>tr,:scope>tbody>tr"],
  ["blockquote,.callout:not(details),.callout[open],.footnotes,.instructions", ":scope>:not(.callout-title)"],
  [".game-tree.sideways", ".root>ul:not(.leaves)>li"],
];

/**
 * It measures, so it leaves the screen on the wall.
 * @type {(screen: Screen) => Screen[]}
 */
function splitByRows(screen) {
  const rowsOf = (part) => ROWS.flatMap(([kind, selector]) => (part.matches(kind) ? all(selector, part) : []));
  const rows = screen.parts.map(rowsOf).sort((one, other) => other.length - one.length)[0] ?? [];
  if (rows.length < 2) return [screen];

  putOnWall(screen);
  setSize(SIZES.comfortable);
  const excess = document.body.scrollHeight - document.body.clientHeight;
  if (excess <= 0) return [screen];
  // What is folded under the rows comes once, as if it were a part of the last row.
  const holder = screen.parts.findIndex((part) => part.contains(rows[0]));
  const folded = screen.parts.slice(holder + 1).filter((part) => part.matches("details"));
  const earlierParts = screen.parts.filter((part) => !folded.includes(part));
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const lastBox = boxes[boxes.length - 1];
  for (const part of folded) lastBox.height = part.getBoundingClientRect().bottom - lastBox.top;
  const height = lastBox.bottom - boxes[0].top;
  const room = Math.max(height - excess, innerHeight / 4);
  // So that the last screen is not left with a single row.
  const evenShare = height / Math.ceil(height / room);

  const starts = [0];
  for (let row = 1; row < rows.length; row++) {
    const top = boxes[starts[starts.length - 1]].top;
    if (boxes[row].bottom - top > room || boxes[row].top - top >= evenShare) starts.push(row);
  }
  return starts.map((from, index) => ({
    ...screen,
    parts: index === starts.length - 1 ? screen.parts : earlierParts,
    isOpening: screen.isOpening && !index,
    share: { rows, from, to: starts[index + 1] ?? rows.length },
  }));
}

/**
 * The first column names the rows, so it is on every screen.
 * @type {(screen: Screen) => Screen[]}
 */
function splitByColumns(screen) {
  const frame = screen.parts.find((part) => part.matches(".table"));
  if (!frame || frame.querySelector("[colspan],[rowspan]")) return [screen];
  putOnWall(screen);
  setSize(SIZES.smallest);
  if (frame.scrollWidth <= frame.clientWidth + 1) return [screen];

  const [first, ...others] = [...frame.querySelector("tr").cells];
  const room = frame.clientWidth - first.offsetWidth;
  const groups = [[]];
  let used = 0;
  for (const cell of others) {
    if (used && used + cell.offsetWidth > room) {
      groups.push([]);
      used = 0;
    }
    groups[groups.length - 1].push(cell.cellIndex);
    used += cell.offsetWidth;
  }
  const cells = all("th,td", frame).filter((cell) => cell.cellIndex > 0);
  return groups.map((columns, index) => ({
    ...screen,
    isOpening: screen.isOpening && !index,
    cellsAway: cells.filter((cell) => !columns.includes(cell.cellIndex)),
  }));
}
