import { GENERAL_INSURANCE, SERVICES } from "../kinds.ts";
import type { CountryRules } from "../rule.ts";
import { days, months } from "../span.ts";
import { DISTANCE_WITHDRAWAL } from "./european-union.ts";

const TELECOM = { longestTerm: months(24), longestNotice: days(10) };

/** France: the insurance code and the consumer code. */
export const FRANCE: CountryRules = {
  language: "fr",
  checkedIn: 2026,
  rules: [
    {
      id: "fr_insurance_after_a_year",
      kinds: ["insurance_home", "insurance_car", "insurance_addon"],
      years: [2015, 2027],
      law: "article L113-15-2 du code des assurances",
      confirmed: true,
      summary:
        "Once a year old, it can be cancelled on any day at no cost. It ends a month after notice, and the unused premium is refunded.",
      method: "new_insurer",
      exit: { type: "any_time", minimumAge: months(12), notice: months(1), fee: "never" },
    },
    {
      id: "fr_health_after_a_year",
      kinds: ["insurance_health"],
      years: [2021, 2027],
      exceptEmployerPlan: true,
      law: "article L113-15-2 du code des assurances ; loi n° 2019-733",
      confirmed: true,
      summary:
        "Once a year old, health cover can be cancelled on any day at no cost, and ends a month after notice. An employer's compulsory plan is left out.",
      method: "written",
      exit: { type: "any_time", minimumAge: months(12), notice: months(1), fee: "never" },
    },
    {
      id: "fr_insurance_renewal",
      kinds: GENERAL_INSURANCE,
      years: [2015, 2027],
      law: "article L113-12 du code des assurances",
      confirmed: true,
      summary: "A policy can be ended at each yearly renewal, with two months' notice at most.",
      method: "registered",
      exit: { type: "term", longestNotice: months(2), afterwards: "renews" },
    },
    {
      id: "fr_insurance_reminder",
      kinds: GENERAL_INSURANCE,
      years: [2015, 2027],
      law: "article L113-15-1 du code des assurances",
      confirmed: true,
      summary:
        "A reminder sent less than 15 days before the notice deadline leaves 20 days from its sending. With no reminder, the policy can be ended on any day after it renews.",
      method: "registered",
      exit: { type: "reminder", longestNotice: months(2), latest: days(15), grace: days(20) },
    },
    {
      id: "fr_borrower_insurance",
      kinds: ["insurance_borrower"],
      years: [2023, 2027],
      law: "article L113-12-2 du code des assurances ; loi n° 2022-270",
      confirmed: true,
      summary:
        "A home loan's insurance can be replaced on any day by one of equal cover. The lender has 10 working days to answer, and the old policy ends 10 days after its insurer gets that answer.",
      method: "lender",
      exit: { type: "any_time", approvalDays: 10, notice: days(10), fee: "never" },
    },
    {
      id: "fr_telecom",
      kinds: ["telecom"],
      closingCosts: true,
      years: [2022, 2027],
      law: "articles L224-28 et L224-40 du code de la consommation",
      confirmed: true,
      summary:
        "A commitment lasts 24 months at most. After it, the contract can be ended on any day with 10 days' notice at most. Closing costs that the contract states may still be billed.",
      method: "new_operator",
      exit: { type: "term", ...TELECOM, afterwards: "open" },
    },
    {
      id: "fr_telecom_early",
      kinds: ["telecom"],
      closingCosts: true,
      years: [2023, 2027],
      signed: { from: "2023-01-01" },
      law: "article L224-28 du code de la consommation",
      confirmed: true,
      summary:
        "A contract made since 2023 can be left after its twelfth month without the remaining payments, or for up to 20% of them if it came with a subsidised device.",
      method: "new_operator",
      exit: { type: "early_exit", ...TELECOM, minimumAge: months(12), percent: 0, percentWithDevice: 20 },
    },
    {
      id: "fr_telecom_early_before_2023",
      kinds: ["telecom"],
      closingCosts: true,
      years: [2022, 2024],
      signed: { before: "2023-01-01" },
      law: "article L224-28 du code de la consommation, dans sa rédaction antérieure à 2023",
      confirmed: true,
      summary:
        "A contract made before 2023 can be left after its twelfth month for up to 25% of the remaining payments.",
      method: "new_operator",
      exit: { type: "early_exit", ...TELECOM, minimumAge: months(12), percent: 25, percentWithDevice: 25 },
    },
    {
      id: "fr_energy",
      kinds: ["energy"],
      years: [2022, 2027],
      law: "articles L224-14 et L224-15 du code de la consommation",
      confirmed: true,
      summary:
        "Electricity and gas can be left on any day with no penalty. The contract ends when the new one starts, or within 30 days of notice.",
      method: "new_supplier",
      exit: { type: "any_time", longestNotice: days(30), fee: "never" },
    },
    {
      id: "fr_service",
      kinds: [...SERVICES, "pay_tv"],
      years: [2017, 2027],
      law: null,
      confirmed: true,
      summary: "The first term binds. After it, the contract's own notice and renewal apply.",
      method: "online",
      exit: { type: "term", afterwards: "as_agreed" },
    },
    {
      id: "fr_service_reminder",
      kinds: [...SERVICES, "pay_tv"],
      years: [2017, 2027],
      law: "article L215-1 du code de la consommation",
      confirmed: true,
      summary:
        "The provider must send a reminder three months to one month before the notice deadline. If it did not, the contract can be ended at no cost on any day after it renews.",
      method: "registered",
      exit: { type: "reminder", earliest: months(3), latest: months(1) },
    },
    {
      ...DISTANCE_WITHDRAWAL,
      id: "fr_withdrawal",
      years: [2017, 2027],
      law: "article L221-18 du code de la consommation",
      confirmed: true,
    },
  ],
};
