import type { Status } from '../../database.js';
import type { Reply } from '../../rpc.js';
import type { SessionState } from '../session.js';
import type { Change, Timeline } from '../undo/history.js';

export interface ChildReply extends Reply {
  status: Status;
  state: SentState | undefined;
}

/** A change can be large, so one that was in the last state is sent as its index there. */
interface SentState extends Omit<SessionState, 'timeline'> {
  timeline: (Omit<Timeline, 'changes'> & { changes: (Change | number)[] }) | undefined;
}

export function sentState({ settings, timeline }: SessionState, last: SessionState | undefined): SentState {
  const sent = (change: Change) => {
    const index = last?.timeline?.changes.indexOf(change) ?? -1;
    return index < 0 ? change : index;
  };
  return { settings, timeline: timeline && { ...timeline, changes: timeline.changes.map(sent) } };
}

export function receivedState({ settings, timeline }: SentState, last: SessionState | undefined): SessionState {
  const received = (change: Change | number) =>
    typeof change === 'number' ? (last?.timeline?.changes[change] ?? []) : change;
  return { settings, timeline: timeline && { ...timeline, changes: timeline.changes.flatMap(received) } };
}
