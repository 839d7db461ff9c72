// The work of those who solve on this device. One child's attempts must never go out under another's name.
//
// An attempt belongs to the name that was typed before it. With no name, or after handing in, when the phone may
// change hands, it waits unsigned for the next name.

/**
 * @typedef {object} Desk
 * @property {string} name The latest that was typed.
 * @property {boolean} isSigned Whether new attempts are that pupil's.
 * @property {Results} unsigned
 * @property {(Pupil & {hasHandedIn?: boolean})[]} pupils
 */

/**
 * @param {any} stored
 * @returns {Desk}
 */
function restoreDesk(stored) {
  const name = typeof stored.name === "string" ? stored.name : "";
  const pupils = restorePupils(stored.pupils);
  const isSigned = stored.isSigned === true && Boolean(findPupil(pupils, name));
  return { name, isSigned, unsigned: restoreResults(stored.unsigned), pupils };
}

/**
 * @param {Results} results
 * @returns {boolean}
 */
function hasAny(results) {
  return Object.keys(results).length > 0;
}

/**
 * @param {Desk} desk
 * @returns {Results} What would be handed in now.
 */
function currentResults(desk) {
  const results = { ...findPupil(desk.pupils, desk.name)?.results };
  addResults(results, desk.unsigned);
  return results;
}

/**
 * @param {Desk} desk
 * @param {Results} attempts
 */
function noteAttempts(desk, attempts) {
  addResults(desk.isSigned ? findPupil(desk.pupils, desk.name).results : desk.unsigned, attempts);
}

/**
 * Makes this the pupil at work, whose are all unsigned attempts.
 * @param {Desk} desk
 * @param {string} name Not empty.
 */
function signAs(desk, name) {
  const before = findPupil(desk.pupils, desk.name);
  if (!findPupil(desk.pupils, name)) {
    if (before && !before.hasHandedIn && addsWords(before.name, name)) before.name = name;
    else desk.pupils.push({ name, results: {} });
  }
  Object.assign(desk, { name, isSigned: true });
  noteAttempts(desk, desk.unsigned);
  desk.unsigned = {};
}

/**
 * Unsigned attempts at these tasks turn out to be those of the pupil who was named last.
 * @param {Desk} desk
 * @param {string[]} codes
 */
function giveBack(desk, codes) {
  const pupil = findPupil(desk.pupils, desk.name);
  for (const code of codes) {
    if (pupil && desk.unsigned[code]) addResults(pupil.results, { [code]: desk.unsigned[code] });
    delete desk.unsigned[code];
  }
}

/**
 * @param {string} name
 * @param {string} fuller
 * @returns {boolean} Whether it is the same name with a surname added, say.
 */
function addsWords(name, fuller) {
  const words = fuller.split(" ").map(nameKey);
  return name.split(" ").every((word) => words.includes(nameKey(word)));
}

/**
 * For one who has mended their name: the work done under the former one becomes theirs.
 * @param {Desk} desk
 * @param {string} formerName
 */
function takeOver(desk, formerName) {
  const former = findPupil(desk.pupils, formerName);
  const pupil = findPupil(desk.pupils, desk.name);
  if (!former || !pupil || former === pupil) return;
  addResults(former.results, pupil.results);
  pupil.results = former.results;
  desk.pupils.splice(desk.pupils.indexOf(former), 1);
}

/** @param {Desk} desk It is signed. */
function markHandedIn(desk) {
  findPupil(desk.pupils, desk.name).hasHandedIn = true;
  desk.isSigned = false;
}

/** @param {Desk} desk */
function leaveDesk(desk) {
  Object.assign(desk, { name: "", isSigned: false, unsigned: {} });
}
