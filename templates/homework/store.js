// What this browser keeps for the page. All pages opened from disk share one storage, so the key has the page's name.
const STORE_VERSION = 1;

/**
 * @template State
 * @typedef {object} Store
 * @property {() => State} read As it stands now, which another tab may have changed.
 * @property {(change: (state: State) => void) => void} update
 * @property {() => boolean} isLasting False once a change has not been kept: it then lasts as long as the page.
 */

/**
 * @template State
 * @param {string} kind
 * @param {(stored: any) => State} restore Makes a sound state of whatever was found.
 * @returns {Store<State>}
 */
function openStore(kind, restore) {
  const key = `krestiki-${kind}:${lesson.pageName}`;
  let state = restore({});
  let isLasting = true;

  function read() {
    if (!isLasting) return state;
    try {
      const stored = JSON.parse(localStorage.getItem(key));
      // What a later release wrote is left as it is.
      if (stored?.version > STORE_VERSION) isLasting = false;
      state = restore(stored?.version === STORE_VERSION ? stored : {});
    } catch {
      // Storage is refused or damaged. The next change finds out which.
    }
    return state;
  }

  /** @param {(state: State) => void} change */
  function update(change) {
    change(read());
    if (!isLasting) return;
    try {
      localStorage.setItem(key, JSON.stringify({ version: STORE_VERSION, ...state }));
    } catch {
      isLasting = false;
    }
  }

  return { read, update, isLasting: () => isLasting };
}
