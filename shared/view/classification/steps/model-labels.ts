import { NO_OPINION, type Step } from "../step.ts";
import type { Verdict } from "../transaction.ts";

/** The labels that `coach classify` stored. They hold for money out; a refund follows its purchase. */
export const modelLabels: Step = {
  name: "model_label",
  prepare({ ledger }) {
    const opinions = new Map<string, Verdict[]>();
    for (const { merchantKey, category, confidence, model, labelledOn } of ledger.merchantLabels) {
      if (category === null) continue;
      opinions.set(merchantKey, [{ source: "model_label", category, confidence, evidence: `${model}, ${labelledOn}` }]);
    }
    return ({ amountMinor, merchant }) => {
      if (amountMinor >= 0 || merchant.kind === "person") return NO_OPINION;
      return opinions.get(merchant.key) ?? NO_OPINION;
    };
  },
};
