import { z } from "zod";
import { defineTool } from "../define-tool.ts";
import { currencyCode } from "../fields.ts";
import { derive, OPERATIONS, PERIODS } from "../tracing/derive.ts";

export const calculate = defineTool({
  name: "calculate",
  title: "Calculate",
  description:
    "Exact arithmetic on figures that tools or the user gave. For values [a, b]: difference is a-b, percent_of is a as a % of b, " +
    "percent_change is from a to b. In product and ratio, b may be a small whole number. per_period converts one value.",
  input: z.strictObject({
    operation: z.enum(OPERATIONS),
    values: z.array(z.number()).min(1).max(60),
    from: z.enum(PERIODS).optional(),
    to: z.enum(PERIODS).optional(),
  }),
  output: z.object({
    result: z.number(),
    kind: z.enum(["money", "percent", "count"]),
    currency: currencyCode.optional(),
  }),
  run: (_household, calculation, { session }) => {
    const { value, kind, currency } = derive(calculation, session);
    return { result: value, kind, currency };
  },
  quantities: (calculation, session) => [{ ...derive(calculation, session), path: "result" }],
});
