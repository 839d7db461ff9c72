// A presentation under way: which screen is on the wall, and the ways to another.

/**
 * A screen as the page gives it, and the first of its rows that shows.
 * @typedef {{ screen: Screen, row: number }} Place
 */

/**
 * @param {Screen[]} whole
 * @param {Place | null} place Where to begin, if not at the start.
 * @param {Function} listen
 * @param {() => void} leave
 * @returns {{ end: () => Place | null }} `end` tidies up, and says where to go on from next time.
 */
function runShow(whole, place, listen, leave) {
  const revealed = new Set();
  let screens = [];
  let index = 0;
  let restoreFocusable = () => {};

  const bar = makeBar({ previous: () => step(-1), next: () => step(1), reveal, full_screen: fillScreen, leave });
  document.body.append(bar.element);
  // A verdict or a hint may need more room. The text only shrinks for it, so that it does not jump to and fro.
  const growth = new ResizeObserver(() =>
    requestAnimationFrame(() => bar.element.isConnected && fitText(screens[index].parts, size)),
  );

  const here = () => ({ screen: screens[index].whole, row: screens[index].share?.from ?? 0 });

  /** @type {(wanted: Place | null) => void} */
  function plan(wanted) {
    const isOffered = ({ keySection, isCover }) => !keySection || revealed.has(keySection) !== Boolean(isCover);
    screens = whole
      .filter(isOffered)
      .flatMap((screen) => splitByColumns({ ...screen, whole: screen }))
      .flatMap(splitByRows);
    const isWanted = ({ whole: screen, share }) => screen === wanted?.screen && (!share || wanted.row < share.to);
    const isItsCover = ({ keySection, isCover }) => isCover && keySection === wanted?.screen.keySection;
    const found = screens.findIndex((screen) => isWanted(screen) || isItsCover(screen));
    draw(Math.max(0, found));
  }

  /** @type {(at: number) => void} */
  function draw(at) {
    index = at;
    const screen = screens[index];
    putOnWall(screen);
    fitText(screen.parts, SIZES.largest);
    bar.show(index, screens.length, screen.isCover);
    growth.disconnect();
    for (const part of screen.parts) growth.observe(part);
  }

  /** @type {(at: number) => void} */
  function goTo(at) {
    for (const player of among(screens[index].parts, "audio,video")) player.pause();
    draw(at);
    document.body.scrollTop = 0;
    // One who has tabbed to "Next" will want to press it again.
    if (!document.activeElement.matches(".presenter :focus-visible:not([hidden])")) focusScreen();
  }

  // A screen reader reads on from here, and Tab leads to this screen's board.
  function focusScreen() {
    const { heading, parts, isOpening } = screens[index];
    const first = (isOpening && heading) || parts[0] || heading;
    restoreFocusable();
    if (!first.hasAttribute("tabindex")) {
      first.tabIndex = -1;
      restoreFocusable = () => first.removeAttribute("tabindex");
    }
    first.focus({ preventScroll: true });
  }

  /**
   * Through a replay's moves, then through what does not fit, then to the next screen.
   * @type {(direction: number) => void}
   */
  function step(direction) {
    const action = direction > 0 ? "forward" : "back";
    const moves = among(screens[index].parts, `[data-replay][data-state] [data-action=${action}]:not([aria-disabled])`);
    const move = moves.find((button) => isDrawn(button) && !button.closest("[data-away]"));
    if (move) move.click();
    else if (!scrollWall(direction) && screens[index + direction]) goTo(index + direction);
  }

  function reveal() {
    const { keySection } = screens[index];
    revealed.add(keySection);
    plan({ screen: whole.find((screen) => screen.keySection === keySection && !screen.isCover), row: 0 });
    focusScreen();
  }

  // What leads to a place on the page now leads to the screen that has it.
  listen("click", (event) => {
    const target = destinationOf(event.target);
    if (!target) return;
    event.preventDefault();
    const screen = whole.find(({ heading, parts }) => [heading, ...parts].some((part) => part?.contains(target)));
    if (!screen) return;
    const rows = screens.find((shown) => shown.whole === screen)?.share?.rows ?? [];
    plan({ screen, row: rows.findIndex((row) => row.contains(target)) });
    focusScreen();
  });
  // What was folded may hold a board.
  listen("toggle", () => draw(index));
  listen("resize", () => plan(here()));
  listen("fullscreenchange", () => bar.show(index, screens.length, screens[index].isCover));
  listenToKeys(listen, { step, jump: (direction) => goTo(direction > 0 ? screens.length - 1 : 0), leave });

  plan(place);
  focusScreen();

  const end = () => {
    growth.disconnect();
    restoreFocusable();
    bar.element.remove();
    clearWall();
    return index < screens.length - 1 ? here() : null;
  };
  return { end };
}

// A frame or a browser may refuse, and the window serves as well.
function fillScreen() {
  if (document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
}

/**
 * Where a link within the page leads, or a task's number in the homework.
 * @type {(clicked: Element) => Element | null | undefined}
 */
function destinationOf(clicked) {
  if (clicked.matches(".to-task")) return all("[data-task-name]")[clicked.textContent - 1];
  const link = clicked.closest("a[href^='#']");
  return link && all("[id]").find(({ id }) => link.hash === `#${encodeURI(id)}`);
}
