// Numbers and texts as Latin letters and digits, which no messenger turns into markup, a link or an emoji.
// Messages are stored data: nothing here may change without a new version of them.

/** X and O are left out, to mark where a message's code starts and ends. */
const DIGITS = "0123456789ABCDEFGHIJKLMNPQRSTUVWYZabcdefghijklmnopqrstuvwxyz";
/** In a number of any length, a digit from the upper half says that more follow. */
const HALF = DIGITS.length / 2;

/**
 * FNV-1a.
 * @param {string} text
 * @param {number} length At most 5.
 * @returns {string}
 */
function digest(text, length) {
  let hash = 0x811c9dc5;
  for (const sign of text) hash = Math.imul(hash ^ sign.codePointAt(0), 0x01000193) >>> 0;
  let digits = "";
  while (digits.length < length) {
    digits += DIGITS[hash % DIGITS.length];
    hash = Math.floor(hash / DIGITS.length);
  }
  return digits;
}

/**
 * @param {number} number Whole, and not negative.
 * @returns {string}
 */
function packNumber(number) {
  if (number < HALF) return DIGITS[number];
  return DIGITS[HALF + (number % HALF)] + packNumber(Math.floor(number / HALF));
}

/**
 * @param {string} text
 * @param {string} common The signs that take the fewest digits.
 * @returns {string}
 */
function packText(text, common) {
  const numbers = [...text].map((sign) =>
    common.includes(sign) ? common.indexOf(sign) : common.length + sign.codePointAt(0),
  );
  return [numbers.length, ...numbers].map(packNumber).join("");
}

/**
 * Takes values from the start of the digits, and throws a RangeError if they run out or make no sense.
 * @param {string} digits
 * @returns {{take: (length: number) => string, number: () => number, text: (common: string) => string, isDone: () => boolean}}
 */
function unpacker(digits) {
  let at = 0;

  /** @param {number} length */
  function take(length) {
    if (at + length > digits.length) throw new RangeError("the code ends too soon");
    at += length;
    return digits.slice(at - length, at);
  }

  function number() {
    let sum = 0;
    for (let weight = 1; weight < Number.MAX_SAFE_INTEGER; weight *= HALF) {
      const digit = DIGITS.indexOf(take(1));
      sum += (digit % HALF) * weight;
      if (digit < HALF) return sum;
    }
    throw new RangeError("the number is too long");
  }

  /** @param {string} common */
  function text(common) {
    let signs = "";
    for (let left = number(); left > 0; left--) {
      const index = number();
      signs += common[index] ?? String.fromCodePoint(index - common.length);
    }
    return signs;
  }

  return { take, number, text, isDone: () => at === digits.length };
}
