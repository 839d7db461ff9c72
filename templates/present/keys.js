// Decides whose a key is: the projector's, or that of the field, board or button which has the focus.

const DIRECTIONS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const TYPED_IN = "textarea,select,[contenteditable],input:not([type=radio]):not([type=checkbox])";
const WORKED_BY_ARROWS = "[data-cell],input[type=radio],audio,video";
const WORKED_BY_SPACE = `${WORKED_BY_ARROWS},button,summary,input`;

/**
 * @param {Function} listen Adds a listener that lasts as long as the presentation.
 * @param {{ step: (direction: number) => void, jump: (direction: number) => void, leave: () => void }} actions
 */
function listenToKeys(listen, { step, jump, leave }) {
  // A click leaves the focus on a cell or a button, but the teacher's next key is still meant for the screens.
  let isFocusByPointer = false;
  listen("pointerdown", () => (isFocusByPointer = true));

  const isForFocused = ({ key, target }) => {
    if (key.startsWith("Page")) return false;
    if (target.matches(TYPED_IN)) return true;
    return !isFocusByPointer && target.matches(key === " " ? WORKED_BY_SPACE : WORKED_BY_ARROWS);
  };

  listen("keydown", (event) => {
    const { key } = event;
    if (key === "Tab") isFocusByPointer = false;
    if (!key || event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    if (key === "Escape") return leave();
    const isJump = key === "Home" || key === "End";
    if (!(isJump || key in DIRECTIONS) || isForFocused(event)) return;
    event.preventDefault();
    // A replay has arrow keys of its own, and would move twice.
    event.stopPropagation();
    const focused = document.activeElement;
    if (isJump) jump(key === "End" ? 1 : -1);
    else step(key === " " && event.shiftKey ? -1 : DIRECTIONS[key]);
    if (document.activeElement !== focused) isFocusByPointer = false;
  });
}
