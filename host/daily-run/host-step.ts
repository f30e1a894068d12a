import type { LocalPorts } from "../../memory-sync/local-ports.ts";
import type { Step } from "../../shared/actions/daily-run/step.ts";
import type { Services } from "../../shared/view/household/load.ts";

/** The daily run has a Node process to itself, so a step may use the home's files as well as its services. */
export type RunServices = Services & LocalPorts;

export type HostStep = Step<RunServices>;
