import type { Usage } from "./model-turns.ts";

/** What one run of a model has used so far. It has an id once it is written. */
interface RunUsage {
  id?: number;
  at: string;
  purpose: string;
  backend: string;
  model: string;
  usage: Usage;
}

/** The runs of one month, purpose and model. */
interface UsageLine extends Usage {
  month: string;
  purpose: string;
  backend: string;
  model: string;
  runs: number;
  /** `cost_usd` leaves these runs out. Their tokens follow. */
  runs_of_unknown_cost: number;
  unpriced_input_tokens: number;
  unpriced_output_tokens: number;
}

/** The sidecar's methods for the tokens and cost of models. The demo's runs are counted in the real home. */
export interface UsageKeeper {
  /** Adds a run or brings it up to date, and gives its id. */
  writeUsage(run: RunUsage): Promise<number>;
  /** By month (UTC, as services bill), newest first. */
  readUsage(): Promise<UsageLine[]>;
}
