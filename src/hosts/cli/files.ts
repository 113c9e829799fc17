import { createReadStream } from 'node:fs';
import { text, UsageError } from './output.js';

const STANDARD_INPUT = '-';
const LIMIT_IN_MB = 50;

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? text('cli.input.standard') : file;
}

export async function readText(file: string, encoding?: string): Promise<string> {
  let whole = '';
  for await (const piece of textPieces(file, encoding, LIMIT_IN_MB)) whole += piece;
  return whole;
}

/** The text of a file or of standard input, as it is read. */
export async function* textPieces(
  file: string,
  encoding = 'utf-8',
  limitInMb = Infinity,
): AsyncGenerator<string, undefined> {
  const decoder = decoderFor(encoding);
  let size = 0;
  try {
    for await (const bytes of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      size += bytes.length;
      if (size > limitInMb * 2 ** 20)
        throw new UsageError(text('cli.input.too_large', { file: nameOf(file), limit: limitInMb }));
      yield decoder.decode(bytes, { stream: true });
    }
    yield decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw unreadable(file, error);
    throw new UsageError(text('cli.input.undecodable', { file: nameOf(file), encoding }));
  }
}

function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UsageError(text('cli.input.unknown_encoding', { encoding }));
  }
}

export function unreadable(file: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return new UsageError(text('cli.input.missing', { file }));
  if (code === 'EISDIR') return new UsageError(text('cli.input.folder', { file }));
  return new UsageError(text('cli.input.unreadable', { file: nameOf(file), reason: message }));
}
