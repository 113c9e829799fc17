import { posix } from 'node:path';
import { URI } from 'vscode-uri';

function parsed(uri: string): URI | undefined {
  try {
    return URI.parse(uri, true);
  } catch {
    return undefined;
  }
}

/** Where a `file:` URI is on disk. */
export function pathOf(uri: string): string | undefined {
  return /^file:/i.test(uri) ? placeOf(uri) : undefined;
}

/** The path in a URI of any scheme. That of a `git:` URI, say, tells which folder its text comes from. */
export const placeOf = (uri: string) => parsed(uri)?.fsPath;

/** The last part of a URI's path, decoded. A query or a fragment is no part of it. */
export const fileNameOf = (uri: string) => posix.basename(parsed(uri)?.path ?? '');

/** Whether a URI stands for some view of a file, such as an old revision, rather than for the file. */
export const hasQueryOrFragment = (uri: string) => /[?#]./.test(uri);
