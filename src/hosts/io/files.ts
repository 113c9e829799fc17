import { createReadStream } from 'node:fs';
import { homedir } from 'node:os';
import type { Decoder } from '../../decode.js';
import type { Strings } from '../../index.js';
import { textWith, UsageError } from '../../workbench/index.js';

const STANDARD_INPUT = '-';
const LIMIT_IN_MB = 50;

/** Reads files and standard input. Its errors are `UsageError`s, in the words of `strings`. */
export function fileReader(strings: Strings | undefined) {
  const text = textWith(strings);
  return { nameOf, readText, textPieces, unreadable };

  function nameOf(file: string): string {
    return file === STANDARD_INPUT ? text('cli.input.standard') : file;
  }

  async function readText(file: string, encoding?: string): Promise<string> {
    let whole = '';
    for await (const piece of textPieces(file, encoding, LIMIT_IN_MB)) whole += piece;
    return whole;
  }

  /** The text of a file or of standard input, as it is read. */
  async function* textPieces(file: string, encoding?: string, limitInMb = Infinity): AsyncGenerator<string, undefined> {
    // The decoder takes a while to load, and many commands read no file.
    const { DecodeError, decoderFor, START_LENGTH } = await import('../../decode.js');
    let decoder: Decoder | undefined;
    let pending: Uint8Array = new Uint8Array();
    let size = 0;
    try {
      for await (const bytes of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
        size += bytes.length;
        if (size > limitInMb * 2 ** 20)
          throw new UsageError(text('cli.input.too_large', { file: nameOf(file), limit: limitInMb }));
        pending = pending.length > 0 ? Buffer.concat([pending, bytes]) : bytes;
        // A pipe may deliver a byte-order mark in parts.
        if (size < START_LENGTH) continue;
        decoder ??= decoderFor(pending, encoding);
        yield decoder(pending, false);
        pending = new Uint8Array();
      }
      yield (decoder ?? decoderFor(pending, encoding))(pending, true);
    } catch (error) {
      if (!(error instanceof DecodeError)) throw unreadable(file, error);
      throw new UsageError(text(`cli.input.${error.code}`, { file: nameOf(file), encoding: error.encoding }));
    }
  }

  function unreadable(file: string, error: unknown): UsageError {
    if (error instanceof UsageError) return error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return new UsageError(text('cli.input.missing', { file }));
    if (code === 'EISDIR') return new UsageError(text('cli.input.folder', { file }));
    return new UsageError(text('cli.input.unreadable', { file: nameOf(file), reason: message }));
  }
}

/** Expands the `~` of a path that no shell has seen. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[\\/])/, homedir);
}
