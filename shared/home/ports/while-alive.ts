/** How long a process may take to say that it is alive. A busy one needs a few seconds; a frozen one never does. */
export const PROBE_PATIENCE_MS = 8000;

const PROBE_PAUSE_MS = 2000;
// One miss proves nothing: this process may be the one that slept.
const MISSES = 2;

/**
 * Waits for another process's work for as long as that process answers `isAlive`, and throws `fault` once it does not.
 * A frozen process still takes connections, and no time limit on the work itself could tell it from a slow one.
 */
export async function whileAlive<Result>(
  work: (giveUp: AbortSignal) => Promise<Result>,
  isAlive: () => Promise<boolean>,
  fault: () => Error,
): Promise<Result> {
  const giveUp = new AbortController();
  let isOver = false;
  let timer: ReturnType<typeof setTimeout>;
  const probeAfter = (misses: number) =>
    setTimeout(async () => {
      const missed = (await isAlive().catch(() => false)) ? 0 : misses + 1;
      if (isOver) return;
      if (missed < MISSES) timer = probeAfter(missed);
      else giveUp.abort();
    }, PROBE_PAUSE_MS);
  timer = probeAfter(0);
  try {
    return await work(giveUp.signal);
  } catch (error) {
    throw giveUp.signal.aborted ? fault() : error;
  } finally {
    isOver = true;
    clearTimeout(timer);
  }
}
