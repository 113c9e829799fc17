import type { Wording } from '../../../toolkit.js';
import type { Direction } from '../../forms.js';
import { say } from '../../messages.js';
import type { Images } from '../connection.js';
import { Refusal } from '../dialect.js';
import { bytesIn, normalised, type Patch, patched } from './image.js';

export const MOST_CHANGES = 50;
const FEWEST_CHANGES = 20;
/** Changes past the fewest are kept only while all of them fit in this many bytes. */
const MOST_BYTES = 256 * 2 ** 20;

/** Identifies one state of the database by the size and the hash of its image. */
type Version = { length: number; digest: string };

/** What one statement or transaction did to the database. */
export interface Change {
  what: Wording;
  /** It also wrote to temporary or attached tables, which are not in the image. */
  wroteElsewhere: boolean;
  patch: Patch;
  before: Version;
  after: Version;
}

/** The history as plain data, so that it can outlast the process that holds the connection. */
export interface Timeline {
  changes: Change[];
  /** How many of the changes are in force. The rest have been undone. */
  position: number;
  /** Why the change before the first cannot be taken back, if there was one. */
  obstacle?: Wording | undefined;
}

export const NO_CHANGES: Timeline = { changes: [], position: 0 };

/** The committed changes that can be taken back, and those that can be made again. */
export class History {
  constructor(
    private readonly images: Images,
    public timeline = NO_CHANGES,
  ) {}

  add(change: Change): void {
    const { position } = this.timeline;
    let { obstacle } = this.timeline;
    const changes = [...this.timeline.changes.slice(0, position), change];
    const isLarge = () => changes.reduce((sum, { patch }) => sum + bytesIn(patch), 0) > MOST_BYTES;
    while (changes.length > MOST_CHANGES || (changes.length > FEWEST_CHANGES && isLarge())) {
      changes.shift();
      obstacle = say('message.database.undo.too_old');
    }
    this.timeline = { changes, position: changes.length, obstacle };
  }

  /** Forgets all changes, after one that could not be recorded and so bars the way back to them. */
  clear(obstacle: Wording): void {
    this.timeline = { changes: [], position: 0, obstacle };
  }

  next(direction: Direction): Change | undefined {
    const { changes, position } = this.timeline;
    return changes[direction === 'undo' ? position - 1 : position];
  }

  /** Takes back the last change, or makes the next one again, in one durable transaction. */
  async step(direction: Direction): Promise<Change> {
    const { images, timeline } = this;
    const change = this.next(direction);
    const isUndo = direction === 'undo';
    if (!change)
      throw new Refusal((isUndo && timeline.obstacle) || say(`message.database.undo.nothing_to_${direction}`));
    const [from, to] = isUndo ? [change.after, change.before] : [change.before, change.after];
    if (change.patch.size > 0 || from.length !== to.length)
      await images.replace((image) => {
        if (images.digest(normalised(image)) !== from.digest)
          throw new Refusal(say('message.database.undo.other_program', { what: change.what }));
        return patched(image, change.patch, to.length);
      });
    this.timeline = { ...timeline, position: timeline.position + (isUndo ? -1 : 1) };
    return change;
  }
}
