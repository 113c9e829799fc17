import { createReadStream } from 'node:fs';
import { text, UsageError } from './output.js';

const STANDARD_INPUT = '-';
const LIMIT_IN_MB = 50;

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? text('cli.input.standard') : file;
}

export async function readText(file: string, encoding = 'utf-8'): Promise<string> {
  const decoder = decoderFor(encoding);
  const bytes = await readBytes(file);
  try {
    return decoder.decode(bytes);
  } catch {
    throw new UsageError(text('cli.input.undecodable', { file: nameOf(file), encoding }));
  }
}

export function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UsageError(text('cli.input.unknown_encoding', { encoding }));
  }
}

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > LIMIT_IN_MB * 1024 * 1024)
        throw new UsageError(text('cli.input.too_large', { file: nameOf(file), limit: LIMIT_IN_MB }));
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  return Buffer.concat(chunks);
}

export function unreadable(file: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return new UsageError(text('cli.input.missing', { file }));
  if (code === 'EISDIR') return new UsageError(text('cli.input.folder', { file }));
  return new UsageError(text('cli.input.unreadable', { file: nameOf(file), reason: message }));
}
