// Shows one screen, as large as it fits. Nothing is moved or copied, so boards keep their state and go on playing.

// Sizes of text, in hundredths of the wall's height. What is too tall even at the smallest scrolls.
const SIZES = { largest: 4.6, comfortable: 3.6, smallest: 2.8, smallestWhole: 2, step: 0.2 };
// In characters. A longer caption would take the board's room, so it goes beside the board.
const LONGEST_CAPTION = 220;
let size = SIZES.largest;

/** @type {(screen: Screen) => void} */
function putOnWall({ heading, parts, share, cellsAway = [], isOpening, isCover }) {
  const shown = heading ? [heading, ...parts] : parts;
  const holders = new Set();
  for (const element of shown) {
    for (let holder = element.parentElement; holder !== root; holder = holder.parentElement) holders.add(holder);
  }
  markOnly("data-shown", shown);
  markOnly("data-holds", [...holders]);
  markOnly("data-continued", heading && !isOpening && !isCover ? [heading] : []);
  const rowsAway = share ? share.rows.filter((_, row) => row < share.from || row >= share.to) : [];
  markOnly("data-away", [...rowsAway, ...cellsAway]);
  enlargeBoard(parts);
}

/**
 * A screen's only board takes a side of the wall.
 * @type {(parts: Element[]) => void}
 */
function enlargeBoard(parts) {
  const pictures = among(parts, ".board>svg,.position>svg").filter(
    (picture) => isDrawn(picture) && !picture.closest("[data-away],[data-homework]"),
  );
  root.toggleAttribute("data-with-board", pictures.length === 1);
  if (pictures.length !== 1) return markOnly("data-enlarged", []);
  const [picture] = pictures;
  const frame = picture.parentElement;
  const caption = frame.matches(".board") ? 0 : lengthOf(all(".key,figcaption", frame));
  const isCaptionBeside = caption > LONGEST_CAPTION || (caption > 0 && parts.length === 1 && parts[0] === frame);
  markOnly("data-enlarged", [isCaptionBeside ? picture : frame]);
  root.style.setProperty("--caption", "0px");
  if (caption && !isCaptionBeside) {
    root.style.setProperty("--caption", `${frame.scrollHeight - picture.clientHeight}px`);
  }
}

/** @type {(hundredths: number) => void} */
function setSize(hundredths) {
  size = hundredths;
  // On a squarer wall it is the width that runs out first.
  root.style.setProperty("--size", `${(size * Math.min(innerHeight, innerWidth * 0.7)) / 100}px`);
}

/** @type {(parts: Element[], largest: number) => void} */
function fitText(parts, largest) {
  const { body } = document;
  const wide = [body, ...among(parts, ".table,pre,.formula,.scroller")];
  const isTooWide = () => wide.some((element) => element.scrollWidth > element.clientWidth + 1);
  const isTooTall = () => body.scrollHeight > body.clientHeight + 1;
  const smallest = among(parts, ".game-tree").length ? SIZES.smallestWhole : SIZES.smallest;
  setSize(largest);
  while (size > smallest + 0.01 && isTooTall()) setSize(size - SIZES.step);
  // The keys scroll only downwards, so width may cost more.
  while (size > SIZES.smallestWhole / 2 && isTooWide()) setSize(size - SIZES.step);
}

/**
 * Whether there was more of the screen that way.
 * @type {(direction: number) => boolean}
 */
function scrollWall(direction) {
  const { body } = document;
  const left = direction > 0 ? body.scrollHeight - body.clientHeight - body.scrollTop : body.scrollTop;
  if (left < 2) return false;
  body.scrollTop += direction * body.clientHeight * 0.8;
  return true;
}

function clearWall() {
  for (const name of ["shown", "holds", "continued", "away", "enlarged", "with-board"]) markOnly(`data-${name}`, []);
  for (const name of ["--size", "--caption"]) root.style.removeProperty(name);
}
