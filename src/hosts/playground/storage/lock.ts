export type Release = () => void;

/**
 * Takes a name that only one tab can hold at a time, until it is released or the page goes. Gives nothing if another
 * tab still holds it after `waitMs` milliseconds.
 */
export function claim(name: string, waitMs = 0): Promise<Release | undefined> {
  if (!isSecureContext) return Promise.resolve(claimByFlag(name));
  const options = waitMs > 0 ? { signal: AbortSignal.timeout(waitMs) } : { ifAvailable: true };
  return new Promise((resolve) => {
    navigator.locks
      .request(name, options, (lock) => (lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined)))
      .catch(() => resolve(undefined));
  });
}

/** A page served over plain HTTP has no locks. A crash leaves its flag set, which costs a copy and loses nothing. */
function claimByFlag(name: string): Release | undefined {
  if (localStorage.getItem(name)) return undefined;
  localStorage.setItem(name, 'held');
  const held = new AbortController();
  const release = () => {
    localStorage.removeItem(name);
    held.abort();
  };
  const leave = () => {
    release();
    // If the Back button restores this page, another tab may have claimed the name in between.
    addEventListener('pageshow', () => location.reload());
  };
  addEventListener('pagehide', leave, { signal: held.signal });
  return release;
}
