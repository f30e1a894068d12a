import { done } from "../../../shared/actions/daily-run/step.ts";
import { message } from "../../../shared/base/messages/message.ts";
import { deleteExpiredPasses } from "../../../shared/home/access/passes.ts";
import type { HostStep } from "../host-step.ts";

/** Deletes the sign-ins that have run out. */
export const tidyStep: HostStep = {
  name: "tidy",
  title: message("step.tidy"),
  async run(services) {
    await deleteExpiredPasses(services);
    return done(message("step.tidy.done"));
  },
};
