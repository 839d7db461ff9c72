// A board is one Tab stop, and keys move the focus within it. No tool needs to know, and as wasm this weighs far more.
function holdFocusIn(root) {
  const cells = [...root.querySelectorAll("[data-cell]")];
  const makeTabStop = ({ target }) => {
    if (cells.includes(target)) for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  };
  root.addEventListener("focusin", makeTabStop);
  // Safari does not focus a button that is clicked.
  root.addEventListener("click", makeTabStop);
  root.addEventListener("keydown", (event) => {
    const index = cells.indexOf(event.target);
    const column = index % 3;
    const step = {
      ArrowLeft: column ? -1 : 0,
      ArrowRight: column < 2 ? 1 : 0,
      ArrowUp: -3,
      ArrowDown: 3,
      Home: -column,
      End: 2 - column,
    }[event.key];
    // A shortcut is the browser's.
    if (index < 0 || step == null || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    cells[index + step]?.focus();
  });
  // Enter on a radio button would reload the page.
  root.addEventListener("submit", (event) => event.preventDefault());
}
