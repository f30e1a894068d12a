import { SERVICES } from "../kinds.ts";
import type { CountryRules } from "../rule.ts";

/** The United States, federal law only. The states' own laws often give more. */
export const UNITED_STATES: CountryRules = {
  language: "en",
  checkedIn: 2026,
  rules: [
    {
      id: "us_subscription",
      kinds: SERVICES,
      years: [2015, 2027],
      law: "15 U.S.C. 8403; 12 CFR 1005.10(c)",
      confirmed: true,
      summary:
        "The contract sets the term and the notice, and state law may give more. What was sold online must have a simple way to stop the charges. A bank must stop an automatic debit if told three business days ahead, but that does not end the contract.",
      method: "online",
      exit: { type: "term", afterwards: "as_agreed" },
    },
    {
      id: "us_telecom",
      kinds: ["telecom", "pay_tv"],
      years: [2015, 2027],
      law: null,
      confirmed: false,
      summary:
        "Service can usually be ended on any day. A term agreement may carry an early termination fee, and a device's instalments stay due.",
      method: "new_operator",
      exit: { type: "any_time", fee: "during_term" },
    },
    {
      id: "us_insurance",
      kinds: ["insurance_home", "insurance_car"],
      years: [2015, 2027],
      law: null,
      confirmed: false,
      summary:
        "State law governs. A policy can usually be cancelled on any day, and the unused premium is refunded, less any fee. Start the new cover first.",
      method: "written",
      exit: { type: "any_time", fee: "always" },
    },
  ],
};
