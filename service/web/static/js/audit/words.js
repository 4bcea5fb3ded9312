// Words that must still be understood on paper, in another place and year.

const ZONED = new Intl.DateTimeFormat([], {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

/** @param {string | number} time */
export const zoned = (time) => ZONED.format(new Date(time));

/** @param {string} words */
export const capitalized = (words) => words.charAt(0).toUpperCase() + words.slice(1);
