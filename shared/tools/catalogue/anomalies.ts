import { z } from "zod";
import { anomaliesIn, LOOK_BACK_DAYS } from "../../analysis/spending/anomalies/anomalies.ts";
import { ANOMALY_TYPES, SEVERITIES } from "../../analysis/spending/anomalies/anomaly.ts";
import { addDays } from "../../base/dates/dates.ts";
import { periodArguments, periodAskedFor, periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { anomalyField, anomalyLine, anomalyWarnings } from "../parts/anomaly-results.ts";
import { householdWarnings, warningList } from "../warnings.ts";

export const anomalies = defineTool({
  name: "anomalies",
  title: "Unusual spending",
  description:
    "Category spikes, duplicate charges, new merchants, large payments and rapid repeats, gravest first " +
    "(the last 90 days by default). They are worth a look; none of them means fraud.",
  input: z.strictObject({
    type: z.enum(ANOMALY_TYPES).optional().describe("One type"),
    min_severity: z.enum(SEVERITIES).default("low").describe("The least severity to show"),
    include_dismissed: z.boolean().default(false).describe("Also those that the user dismissed"),
    limit: z.int().min(1).max(200).default(40).describe("The most to list"),
    ...periodArguments,
    ...scopeArguments,
  }),
  output: z.object({
    period: periodField,
    count: z.int().describe("All that match, listed or not"),
    dismissed_count: z.int(),
    anomalies: z.array(anomalyField),
    warnings: warningList,
  }),
  run: (household, args) => {
    const { from, to = household.today } = periodAskedFor(args, household.today);
    const period = { from: from ?? addDays(to, -LOOK_BACK_DAYS), to };
    const found = anomaliesIn(household, args, period).filter(
      ({ type, severity }) =>
        type === (args.type ?? type) && SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(args.min_severity),
    );
    const open = found.filter(({ id }) => !household.ledger.dismissed.has(id));
    const shown = args.include_dismissed ? found : open;
    return {
      period,
      count: shown.length,
      dismissed_count: found.length - open.length,
      anomalies: shown.slice(0, args.limit).map((anomaly) => anomalyLine(household, anomaly)),
      warnings: [...householdWarnings(household), ...anomalyWarnings(household, args, period)],
    };
  },
});
