import type { Range } from '../../index.js';

/** The lines with which goose, sql-migrate, dbmate and tern start a section. Like them, it takes no notice of the SQL around. */
const MARKER =
  /^[ \t\uFEFF]*--[ \t]*(?:\+(goose|migrate)[ \t]+|migrate:)(up|down)\b(.*)|^---- create above \/ drop below ----/gim;
const DBMATE_MARKER = /^\uFEFF?--[ \t]*migrate:up\b/m;
const GOOSE_OPT_OUT = /^[ \t\uFEFF]*--[ \t]*\+goose[ \t]+no transaction/im;

export const hasSections = (text: string) => text.search(MARKER) >= 0;
export const isForDbmate = (text: string) => DBMATE_MARKER.test(text);

interface Section extends Range {
  /** It runs only when the migration is undone. */
  isDown: boolean;
  /** Set if its tool runs it in a transaction: the marker that would keep it from doing so. */
  optOut?: string | undefined;
}

/** Divides a text where its direction changes. Each down section is listed after what it undoes, even if written first. */
export function sectionsOf(text: string): Section[] {
  let last: Section = { from: 0, to: text.length, isDown: false };
  const sections = [last];
  let startsDown: boolean | undefined;
  let gooseOptsOut: boolean | undefined;
  for (const { 0: line, 1: tool, 2: direction = 'down', 3: options, index } of text.matchAll(MARKER)) {
    const isDown = direction.toLowerCase() === 'down';
    // tern marks only where the down section starts.
    startsDown ??= isDown && options !== undefined;
    if (isDown !== last.isDown) {
      last.to = index;
      last = { from: index, to: text.length, isDown };
      sections.push(last);
    }
    if (tool?.toLowerCase() === 'goose') {
      gooseOptsOut ??= GOOSE_OPT_OUT.test(text);
      last.optOut = gooseOptsOut ? undefined : '-- +goose NO TRANSACTION';
    } else if (options !== undefined) {
      const option = tool ? 'notransaction' : 'transaction:false';
      last.optOut = options.includes(option)
        ? undefined
        : `${line.slice(0, line.length - options.length).trim()} ${option}`;
    }
  }
  return startsDown ? sections.sort((one, other) => Number(one.isDown) - Number(other.isDown)) : sections;
}
