import { GENERAL_INSURANCE, SERVICES } from "../kinds.ts";
import type { CountryRules } from "../rule.ts";
import { days } from "../span.ts";
import { DISTANCE_WITHDRAWAL } from "./european-union.ts";

/** The United Kingdom: cooling-off periods, and the regulators' rules. */
export const UNITED_KINGDOM: CountryRules = {
  language: "en",
  checkedIn: 2026,
  rules: [
    {
      id: "gb_service",
      kinds: [...SERVICES, "pay_tv"],
      years: [2015, 2027],
      law: null,
      confirmed: true,
      summary: "The contract sets the term and the notice.",
      method: "online",
      exit: { type: "term", afterwards: "as_agreed" },
    },
    {
      id: "gb_telecom",
      kinds: ["telecom"],
      years: [2022, 2027],
      law: "Ofcom General Condition C1",
      confirmed: false,
      summary:
        "A commitment lasts 24 months at most. Leaving during it costs the contract's early termination charge. After it, the notice is 30 days at most.",
      method: "new_operator",
      exit: { type: "any_time", longestNotice: days(30), fee: "during_term" },
    },
    {
      id: "gb_energy",
      kinds: ["energy"],
      years: [2015, 2027],
      law: "Ofgem supply licence conditions",
      confirmed: true,
      summary:
        "The supplier can be changed on any day. A fixed tariff may carry an exit fee, but not in its last 49 days.",
      method: "new_supplier",
      exit: { type: "any_time", fee: "during_term", freeInLast: days(49) },
    },
    {
      id: "gb_insurance",
      kinds: [...GENERAL_INSURANCE, "insurance_life"],
      years: [2015, 2027],
      law: null,
      confirmed: false,
      summary:
        "Most policies can be cancelled on any day, on their own terms. The insurer may charge a fee and keep part of the premium.",
      method: "written",
      exit: { type: "any_time", fee: "always" },
    },
    {
      ...DISTANCE_WITHDRAWAL,
      id: "gb_withdrawal",
      years: [2015, 2027],
      law: "Consumer Contracts Regulations 2013",
      confirmed: true,
    },
    {
      id: "gb_insurance_withdrawal",
      kinds: GENERAL_INSURANCE,
      years: [2015, 2027],
      law: "ICOBS 7.1.1",
      confirmed: true,
      summary:
        "A new policy can be cancelled without penalty within 14 days. The cover already given, and the cost of setting it up, may be charged.",
      method: "written",
      exit: { type: "withdrawal", within: days(14), distanceOnly: false },
    },
    {
      id: "gb_life_withdrawal",
      kinds: ["insurance_life"],
      years: [2015, 2027],
      law: "ICOBS 7.1.1 and COBS 15.2",
      confirmed: true,
      summary: "New life cover can be cancelled without penalty within 30 days.",
      method: "written",
      exit: { type: "withdrawal", within: days(30), distanceOnly: false },
    },
  ],
};
