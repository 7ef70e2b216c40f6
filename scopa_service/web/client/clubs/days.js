// Days of the calendar, as the API writes them: 2027-01-31.

const DAY_MS = 86_400_000;

/** Where the reader is. */
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} date @param {number} days */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** The next day of the same weekday that has not gone by. @param {string} date */
export function weekAfter(date) {
  const weeks = Math.ceil((Date.parse(today()) - Date.parse(date)) / (7 * DAY_MS));
  return addDays(date, 7 * Math.max(1, weeks));
}
