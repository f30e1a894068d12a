import type { HostStep } from "./host-step.ts";
import { alertStep } from "./steps/alerts.ts";
import { backupStep } from "./steps/backup.ts";
import { ownDigestStep } from "./steps/digests.ts";
import { memoryCheckStep } from "./steps/memory-check.ts";
import { questionStep } from "./steps/questions.ts";
import { rateStep } from "./steps/rates.ts";
import { snapshotStep } from "./steps/snapshot.ts";
import { syncStep } from "./steps/sync.ts";
import { tidyStep } from "./steps/tidy.ts";

/** The daily run, in order. */
export const STEPS: readonly HostStep[] = [
  // What brings data in.
  syncStep,
  rateStep,
  // What reads it.
  memoryCheckStep,
  questionStep,
  snapshotStep,
  alertStep,
  ownDigestStep,
  // What keeps it.
  tidyStep,
  backupStep,
];

/** The steps of a tick of the cron trigger. The worker writes the digests after them. */
export const CRON_STEPS = STEPS.filter((step) => step !== ownDigestStep);
