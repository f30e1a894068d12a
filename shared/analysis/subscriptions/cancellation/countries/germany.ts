import { SERVICES } from "../kinds.ts";
import type { CountryRules } from "../rule.ts";
import { months } from "../span.ts";
import { DISTANCE_WITHDRAWAL } from "./european-union.ts";

/** Germany: the civil code, and the telecommunications and insurance contract acts. */
export const GERMANY: CountryRules = {
  language: "de",
  checkedIn: 2026,
  rules: [
    {
      id: "de_contract",
      kinds: [...SERVICES, "pay_tv"],
      years: [2022, 2027],
      signed: { from: "2022-03-01" },
      law: "§ 309 Nr. 9 BGB",
      confirmed: true,
      summary:
        "A contract made since March 2022 binds for 24 months at most. After its first term it can be ended on any day, with a month's notice at most.",
      method: "online",
      exit: { type: "term", longestTerm: months(24), longestNotice: months(1), afterwards: "open" },
    },
    {
      id: "de_contract_before_2022",
      kinds: [...SERVICES, "pay_tv"],
      years: [2022, 2027],
      signed: { before: "2022-03-01" },
      law: "§ 309 Nr. 9 BGB in der bis Februar 2022 geltenden Fassung",
      confirmed: true,
      summary:
        "A contract made before March 2022 may renew for up to a year at a time, with three months' notice at most.",
      method: "written",
      exit: { type: "term", longestTerm: months(24), longestNotice: months(3), afterwards: "renews" },
    },
    {
      id: "de_energy",
      kinds: ["energy"],
      years: [2022, 2027],
      signed: { from: "2022-03-01" },
      law: "§ 309 Nr. 9 BGB",
      confirmed: false,
      summary:
        "A tariff taken since March 2022 binds for 24 months at most, and can then be ended with a month's notice at most. Basic supply needs only two weeks.",
      method: "new_supplier",
      exit: { type: "term", longestTerm: months(24), longestNotice: months(1), afterwards: "open" },
    },
    {
      id: "de_energy_before_2022",
      kinds: ["energy"],
      years: [2022, 2027],
      signed: { before: "2022-03-01" },
      law: null,
      confirmed: false,
      summary: "An older tariff follows its own term and notice. Basic supply needs only two weeks.",
      method: "new_supplier",
      exit: { type: "term", afterwards: "as_agreed" },
    },
    {
      id: "de_telecom",
      kinds: ["telecom"],
      years: [2022, 2027],
      law: "§ 56 TKG",
      confirmed: true,
      summary:
        "The first term lasts 24 months at most. After it, the contract can be ended on any day with a month's notice.",
      method: "online",
      exit: { type: "term", longestTerm: months(24), longestNotice: months(1), afterwards: "open" },
    },
    {
      id: "de_insurance_renewal",
      kinds: ["insurance_home", "insurance_car", "insurance_addon", "insurance_other"],
      years: [2009, 2027],
      law: "§ 11 VVG",
      confirmed: true,
      summary:
        "A policy renews for a year at most each time. The contract sets the notice, between one month and three.",
      method: "written",
      exit: { type: "term", longestNotice: months(3), afterwards: "renews" },
    },
    {
      id: "de_long_policy",
      kinds: ["insurance_home", "insurance_addon", "insurance_other"],
      years: [2009, 2027],
      law: "§ 11 Abs. 4 VVG",
      confirmed: true,
      summary:
        "A policy of more than three years can be ended at the close of its third year or any later one, with three months' notice.",
      method: "written",
      exit: { type: "long_policy", years: 3, notice: months(3) },
    },
    { ...DISTANCE_WITHDRAWAL, id: "de_withdrawal", years: [2015, 2027], law: "§§ 312g, 355 BGB", confirmed: false },
  ],
};
