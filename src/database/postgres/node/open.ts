import type { Strings } from '../../../index.js';
import type { Schema } from '../../../sql/index.js';
import { makeTemporaryFolder, removeTemporaryFolder } from '../../node/temporary-folder.js';
import { saveBytes, saveText } from '../../node/write-file.js';
import { PostgresDatabase } from '../database.js';
import { messagesWith } from '../messages.js';
import type { Notice } from '../session.js';

export interface PostgresOptions {
  /** Such as `postgres://user@host/database`. Default: a temporary database in PGlite, which ends with the program. */
  address?: string | undefined;
  /** Somebody else may have written the address, so `PGPASSWORD` goes only to this machine, or to the host in `PGHOST`. */
  isUntrusted?: boolean | undefined;
  /** SQL to fill a temporary database with, such as `SAMPLE`. It is never run on a server. */
  script?: string | undefined;
  /** Refuse all that could change anything. */
  readOnly?: boolean | undefined;
  /** A folder in which PGlite may keep what makes its next start quicker. */
  cache?: string | undefined;
  /** Gets each notice, warning and notification that a statement brings, as it comes. */
  onNotice?: ((notice: Notice) => void) | undefined;
  /** Text to use in place of the built-in text, key by key. */
  strings?: Strings | undefined;
}

/** Connects to a PostgreSQL server, or starts a temporary database. It throws a `DatabaseError`. */
export async function openPostgres(options: PostgresOptions = {}): Promise<PostgresDatabase> {
  const { address, script, readOnly: isReadOnly = false, cache, onNotice } = options;
  const messages = messagesWith(options.strings);
  const folder = address === undefined ? makeTemporaryFolder() : '';
  const database = new PostgresDatabase(
    {
      address,
      connect: async () =>
        address === undefined
          ? (await import('./pglite.js')).connectToPglite({ folder, cache })
          : (await import('./server.js')).connectToServer(address, options.isUntrusted),
      release: () => folder && removeTemporaryFolder(folder),
      saveText: (file, pieces, overwrite) => saveText({ messages }, file, pieces, overwrite),
      saveBytes: (file, fill, overwrite) => saveBytes({ messages }, file, fill, overwrite),
    },
    { messages, isReadOnly, hasNoFiles: address === undefined, onNotice },
  );
  await database.start(address === undefined ? script : undefined).catch(async (error) => {
    await database.close();
    throw error;
  });
  return database;
}

/** The schema of the database at an address, which is only read. It throws a `DatabaseError`. */
export async function schemaAt(
  address: string,
  options: Pick<PostgresOptions, 'strings' | 'isUntrusted'> = {},
): Promise<Schema> {
  const database = await openPostgres({ ...options, address, readOnly: true });
  try {
    return await database.freshSchema();
  } finally {
    await database.close();
  }
}
