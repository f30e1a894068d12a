/**
 * A token bucket for each key: `burst` requests may come at once, and `perSecond` after that.
 * The function spends one request, and gives the seconds to wait: 0 if it may go ahead.
 * Buckets are kept for good, so a key must be something that a stranger cannot invent.
 */
export function rateLimiter({ burst, perSecond }: { burst: number; perSecond: number }) {
  const buckets = new Map<string, { left: number; at: number }>();
  return (key: string, now: Date): number => {
    const at = now.getTime() / 1000;
    const last = buckets.get(key) ?? { left: burst, at };
    const left = Math.min(burst, last.left + Math.max(0, at - last.at) * perSecond);
    buckets.set(key, { left: left < 1 ? left : left - 1, at });
    return left < 1 ? Math.ceil((1 - left) / perSecond) : 0;
  };
}
