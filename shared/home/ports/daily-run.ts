/** The sidecar's methods for the daily run. It gets a process of its own, so that no page ever waits for it. */
export interface DailyRunner {
  /** Does whatever the clock has made due, and waits for it. */
  runWhatIsDue(): Promise<void>;
  /** Does a whole run now, and waits for it. It goes on if the caller hangs up. */
  runDailyNow(): Promise<void>;
  /** Whether any process is in a run. */
  isDailyRunActive(): Promise<boolean>;
}
