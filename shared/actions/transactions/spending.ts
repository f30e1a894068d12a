import { z } from "zod";
import { setAnomalyDismissed } from "../../analysis/spending/anomalies/dismiss.ts";
import { defineAction } from "../define-action.ts";

export const spendingActions = {
  dismiss_anomaly: defineAction({
    input: z.strictObject({ id: z.string().describe("An anomaly's id"), dismissed: z.boolean() }),
    run: (args, { services }) => setAnomalyDismissed(services, args.id, args.dismissed).then(() => args),
  }),
};
