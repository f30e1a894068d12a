import type { Facts } from "../facts.ts";
import type { Mechanism, Rule } from "../rule.ts";
import { anyTimeExit } from "./any-time.ts";
import { earlyExit } from "./early-exit.ts";
import { type Exit, lacking, statedStart } from "./exit.ts";
import { lapseExit, longPolicyExit } from "./policies.ts";
import { reminderExit } from "./reminder.ts";
import { termExit } from "./term.ts";
import { withdrawalExit } from "./withdrawal.ts";

/** A way out, with the rule that gives it. */
export interface Offer extends Exit {
  rule: Rule;
}

/** Whether a rule applies to a contract made on its start date. With no start date, every rule may. */
export function fitsSigning({ signed }: Rule, { start_date }: Facts): boolean {
  if (!signed || !start_date) return true;
  return start_date >= (signed.from ?? start_date) && (!signed.before || start_date < signed.before);
}

/** What each rule offers a contract. */
export function offersOf(rules: Rule[], facts: Facts): Offer[] {
  return rules.flatMap((rule): Offer | [] => {
    const exit = exitBy(rule.exit, facts);
    if (!exit) return [];
    if (rule.signed && !facts.start_date) return { rule, now: null, missing: ["start_date"] };
    const doubts = lacking({
      start_date: rule.signed?.from !== undefined && statedStart(facts) === null,
      employer_plan: rule.exceptEmployerPlan && facts.employer_plan == null,
    });
    return { ...exit, ...ownFeeIn(exit, rule, facts), rule, missing: [...(exit.missing ?? []), ...doubts] };
  });
}

// Adds the contract's own exit fee where the rule allows it on top. For a plain term, a note says that it is left out.
function ownFeeIn(exit: Exit, rule: Rule, { exitFeeMinor }: Facts): Partial<Exit> {
  if (!exitFeeMinor) return {};
  const plus = (minor?: number | null) => (minor == null ? null : minor + exitFeeMinor);
  if (rule.closingCosts)
    return { feeMinor: plus(exit.feeMinor), feeAtMostMinor: plus(exit.feeAtMostMinor), freeFrom: null };
  return rule.exit.type === "term" ? { notes: [...(exit.notes ?? []), "own_fee_apart"] } : {};
}

function exitBy(mechanism: Mechanism, facts: Facts): Exit | null {
  switch (mechanism.type) {
    case "withdrawal":
      return withdrawalExit(mechanism, facts);
    case "any_time":
      return anyTimeExit(mechanism, facts);
    case "term":
      return termExit(mechanism, facts);
    case "early_exit":
      return earlyExit(mechanism, facts);
    case "long_policy":
      return longPolicyExit(mechanism, facts);
    case "reminder":
      return reminderExit(mechanism, facts);
    case "lapses":
      return lapseExit(facts);
  }
}
