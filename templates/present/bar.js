// The buttons along the bottom, for a mouse or an interactive whiteboard, and the number of the screen.

/** @typedef {{ element: HTMLElement, show: (index: number, count: number, isCover: boolean) => void }} Bar */

/** @type {(actions: Record<string, () => void>) => Bar} */
function makeBar(actions) {
  const labels = BUILD.labels[root.lang] ?? BUILD.labels.en;
  const button = (name) => {
    const made = make("button", { type: "button", textContent: labels[name], onclick: actions[name] });
    made.dataset.present = name;
    return made;
  };
  const names = ["previous", "next", "reveal", "full_screen", "leave"];
  const [previous, next, reveal, fullScreen, leave] = names.map(button);
  const place = make("span", {});
  place.setAttribute("aria-live", "polite");
  const element = make("nav", { className: "presenter" });
  element.setAttribute("aria-label", labels.controls);
  element.append(reveal, previous, next, place, fullScreen, leave);

  const show = (index, count, isCover) => {
    const words = labels.place.replace("{number}", index + 1).replace("{count}", count);
    // The same words again would be spoken again.
    if (place.textContent !== words) place.textContent = words;
    reveal.hidden = !isCover;
    fullScreen.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
  };
  return { element, show };
}
