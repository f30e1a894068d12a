import { deleteExpiredPasses } from "../../../shared/access/passes.ts";
import { done } from "../../../shared/daily-run/step.ts";
import type { HostStep } from "../host-step.ts";

/** Deletes the sign-ins that have run out. */
export const tidyStep: HostStep = {
  name: "tidy",
  title: "Tidying",
  async run(services) {
    await deleteExpiredPasses(services);
    return done("Expired sign-ins are cleared.");
  },
};
