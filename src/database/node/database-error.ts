import { catalogue } from '../../sql/dialects/sqlite/to-sql/refusal.js';
import { codeOf, type Wording } from '../../toolkit.js';

/** A database that cannot be opened or saved. Its message is for the user. */
export class DatabaseError extends Error {
  readonly code: string;

  constructor(readonly wording: Wording) {
    super(catalogue.phrase(wording));
    this.code = codeOf({ message: wording });
  }
}
