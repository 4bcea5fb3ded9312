// How a check says that something is wrong.

export class Wrong extends Error {
  /**
   * @param {string} sentence
   * @param {number | null} [version] The entry at fault.
   */
  constructor(sentence, version = null) {
    super(sentence);
    this.version = version;
  }
}

/**
 * @param {unknown} condition
 * @param {string} otherwise
 * @param {number | null} [version]
 * @returns {asserts condition}
 */
export function insist(condition, otherwise, version = null) {
  if (!condition) throw new Wrong(otherwise, version);
}

/**
 * Runs a check of one entry. A field that is missing or of the wrong kind stops it, and is that entry's fault.
 * @template T
 * @param {number | null} version Null for the export as a whole.
 * @param {() => T} check
 */
export function about(version, check) {
  try {
    return check();
  } catch (error) {
    if (error instanceof Wrong) throw new Wrong(error.message, error.version ?? version);
    if (error instanceof TypeError || error instanceof RangeError || error instanceof SyntaxError)
      throw new Wrong(`${version ? "It" : "The record"} is not written as Cairn's format requires.`, version);
    throw error;
  }
}
