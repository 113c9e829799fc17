// Dates and times as they are written in quotes.

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(\.\d+)?)?\s*(Z|[+-]\d\d:\d\d)?)?$/;
const PERIOD = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?$/;
const DATE_LENGTH = 'YYYY-MM-DD'.length;

function isRealDay(day: string): boolean {
  return new Date(day).toJSON()?.slice(0, DATE_LENGTH) === day;
}

/** `standard` is in UTC, and in the form of `current_timestamp`. Texts of that form sort as their times do. */
export function timestampOf(text: string): { hasTime: boolean; standard: string } | undefined {
  const [, day, hour, minute = '00', second = '00', fraction = '', zone = 'Z'] = TIMESTAMP.exec(text) ?? [];
  const instant = day && isRealDay(day) && new Date(`${day}T${hour ?? '00'}:${minute}:${second}${zone}`).toJSON();
  if (!instant) return undefined;
  const seconds = instant.slice(0, -'.000Z'.length).replace('T', ' ');
  return { hasTime: !!hour, standard: seconds + fraction.replace(/\.?0*$/, '') };
}

/** The first and last days of a year, a month, or a day that is written year first in some other way. */
export function periodOf(text: string): [first: string, last: string] | undefined {
  const [, year, month, day] = PERIOD.exec(text) ?? [];
  if (!year) return undefined;
  const date = (...parts: string[]) => [year, ...parts.map((part) => part.padStart(2, '0'))].join('-');
  const first = date(month ?? '1', day ?? '1');
  const last = (day ? [day] : ['31', '30', '29', '28']).map((own) => date(month ?? '12', own)).find(isRealDay);
  return last === undefined ? undefined : [first, last];
}
