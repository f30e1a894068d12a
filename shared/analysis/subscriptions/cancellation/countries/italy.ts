import { SERVICES } from "../kinds.ts";
import type { CountryRules } from "../rule.ts";
import { days, months } from "../span.ts";
import { DISTANCE_WITHDRAWAL } from "./european-union.ts";

/** Italy: the civil, consumer and insurance codes, and the regulators' rules. */
export const ITALY: CountryRules = {
  language: "it",
  checkedIn: 2026,
  rules: [
    {
      id: "it_telecom",
      kinds: ["telecom", "pay_tv"],
      years: [2018, 2027],
      law: "art. 1, comma 3, del decreto-legge 7/2007, convertito dalla legge 40/2007",
      confirmed: true,
      summary:
        "Phone, internet and pay television can be left on any day, with 30 days' notice at most and no penalty. The operator may bill its justified costs. Not confirmed: a term lasts 24 months at most, and a device's instalments stay due.",
      method: "registered",
      exit: { type: "any_time", longestNotice: days(30), fee: "always" },
    },
    {
      id: "it_car_insurance",
      kinds: ["insurance_car"],
      years: [2013, 2027],
      law: "art. 170-bis del codice delle assicurazioni private",
      confirmed: true,
      summary:
        "Motor liability cover ends at its yearly expiry and cannot renew by itself. It still holds for up to 15 days, until a new policy starts.",
      method: "none",
      exit: { type: "lapses" },
    },
    {
      id: "it_insurance_renewal",
      kinds: ["insurance_home", "insurance_health", "insurance_addon", "insurance_other"],
      years: [2010, 2027],
      law: "art. 1899 del codice civile",
      confirmed: true,
      summary:
        "A policy binds for its term and may renew by itself, for two years at most each time. The contract sets the notice.",
      method: "registered",
      exit: { type: "term", afterwards: "renews" },
    },
    {
      id: "it_long_policy",
      kinds: ["insurance_home", "insurance_health", "insurance_addon", "insurance_other"],
      years: [2010, 2027],
      law: "art. 1899 del codice civile",
      confirmed: true,
      summary:
        "A policy of more than five years can be left once five have passed, with 60 days' notice, at the end of the policy year then running.",
      method: "registered",
      exit: { type: "long_policy", years: 5, notice: days(60), noticeOnlyAfter: true },
    },
    {
      id: "it_energy",
      kinds: ["energy"],
      years: [2024, 2027],
      law: "art. 7 del decreto legislativo 210/2021; delibera ARERA 250/2023/R/com",
      confirmed: false,
      summary:
        "Electricity and gas can be left on any day, with a month's notice at most. Since 2024, electricity at a fixed price may carry an exit fee while that price runs.",
      method: "new_supplier",
      exit: { type: "any_time", longestNotice: months(1), fee: "during_term" },
    },
    {
      id: "it_service",
      kinds: SERVICES,
      years: [2015, 2027],
      law: "art. 1341 del codice civile",
      confirmed: true,
      summary:
        "The contract sets the term and the notice. A standard clause that renews it by itself holds only if it was approved separately in writing.",
      method: "registered",
      exit: { type: "term", afterwards: "as_agreed" },
    },
    {
      ...DISTANCE_WITHDRAWAL,
      id: "it_withdrawal",
      years: [2015, 2027],
      law: "art. 52 del codice del consumo",
      confirmed: true,
    },
  ],
};
