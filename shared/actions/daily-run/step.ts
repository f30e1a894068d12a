import type { Message } from "../../base/messages/message.ts";
import type { StepRecord } from "../../home/database/run-tables.ts";

/** What a step has to say. To fail, it may also throw. */
export type Outcome = { status: StepRecord["status"]; summary: Message | string };

/** Why a step is run. */
export interface Occasion {
  /** Whether a person asked for this run. */
  attended: boolean;
  /** Whether no run of an earlier day is on record. */
  isFirstDay: boolean;
}

/** One step of the daily run. It must do no harm when it is run twice, or cut short. */
export interface Step<Services> {
  /** Its stable name in the records, in snake_case. */
  name: string;
  title: Message;
  /** Set on what cannot wait for tomorrow. It then runs every hour too. */
  hourly?: true;
  /** Set on what costs nothing to try again. Once it has failed, it is tried every hour until it works. */
  persistent?: true;
  run(services: Services, occasion: Occasion): Promise<Outcome>;
}

/** The outcome of a step that did its work. */
export function done(summary: Outcome["summary"]): Outcome {
  return { status: "ok", summary };
}

/** The outcome of a step that is turned off, or had nothing to do. */
export function skipped(summary: Outcome["summary"]): Outcome {
  return { status: "skipped", summary };
}
