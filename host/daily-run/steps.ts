import type { HostStep } from "./host-step.ts";
import { digestStep } from "./steps/digests.ts";
import { memoryCheckStep } from "./steps/memory-check.ts";
import { questionStep } from "./steps/questions.ts";
import { rateStep } from "./steps/rates.ts";
import { snapshotStep } from "./steps/snapshot.ts";
import { tidyStep } from "./steps/tidy.ts";

/** The daily run, in order: what brings data in, what reads it, then what keeps it. */
export const STEPS: readonly HostStep[] = [rateStep, memoryCheckStep, questionStep, snapshotStep, digestStep, tidyStep];
