import { SERVICES } from "../kinds.ts";
import type { Rule } from "../rule.ts";
import { days } from "../span.ts";

/** The right of withdrawal that comes from European law. Each country adds the article of its own that enacts it. */
export const DISTANCE_WITHDRAWAL = {
  kinds: [...SERVICES, "pay_tv", "telecom", "energy"],
  summary:
    "A contract made online, by phone or at the door can be withdrawn from within 14 days. What was used stays due.",
  method: "written",
  exit: { type: "withdrawal", within: days(14), distanceOnly: true },
} satisfies Partial<Rule>;
