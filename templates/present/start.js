// Takes over the page's button, starts a presentation, and afterwards puts the page back as it was.

/** @type {Screen[] | undefined} */
let pageScreens;
// Escape is easily pressed by mistake, so the next presentation goes on from where this one stopped.
/** @type {Place | null} */
let lastPlace = null;

/** @type {(button: HTMLElement) => void} */
function present(button) {
  pageScreens = pageScreens ?? screensOfPage();
  if (root.hasAttribute("data-presenting") || !pageScreens.length) return;
  const scrolled = scrollY;
  // The teacher may have looked at these while she prepared.
  const answers = all("details.answer[open],.exercise details[open]");
  for (const answer of answers) answer.open = false;
  // A stylesheet cannot count the tasks that are not displayed.
  const tasks = all("[data-task-name]");
  tasks.forEach((task, earlier) => task.style.setProperty("counter-reset", `task ${earlier}`));

  const listeners = [];
  const listen = (name, listener) => {
    listeners.push([name, listener]);
    addEventListener(name, listener, true);
  };
  const returnToPlace = () => {
    scrollTo(0, scrolled);
    button.focus({ preventScroll: true });
  };
  const leave = () => {
    for (const [name, listener] of listeners) removeEventListener(name, listener, true);
    lastPlace = show.end();
    root.removeAttribute("data-presenting");
    for (const answer of answers) answer.open = true;
    for (const task of tasks) task.style.removeProperty("counter-reset");
    returnToPlace();
    if (document.fullscreenElement) document.exitFullscreen().then(returnToPlace, () => {});
  };

  root.setAttribute("data-presenting", "");
  const show = runShow(pageScreens, lastPlace, listen, leave);
  // In full screen the browser keeps Escape to itself.
  listen("fullscreenchange", () => document.fullscreenElement || leave());
  listen("beforeprint", leave);
  fillScreen();
}

/**
 * `source` is this script's address, which is empty in a single file.
 * @type {(source: string) => void}
 */
function takeButton(source) {
  const button = document.querySelector("button[data-action=present]");
  // A double click fetches the script twice.
  if (!button || button.onclick) return;
  const start = () => present(button);
  if (!source) {
    button.onclick = start;
    return;
  }
  const onload = () => {
    button.onclick = start;
    start();
  };
  const onerror = () => {
    styles.remove();
    button.onclick = null;
    alert(button.dataset.failed);
  };
  const styles = make("link", { rel: "stylesheet", href: new URL(BUILD.styles, source), onload, onerror });
  button.onclick = () => {};
  document.head.append(styles);
}

if (document.currentScript.src) takeButton(document.currentScript.src);
else addEventListener("DOMContentLoaded", () => takeButton(""));
