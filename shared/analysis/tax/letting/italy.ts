import { applyRate } from "../../../base/money/apply-rate.ts";
import { type LettingRules, rentOf, taxOn } from "./regime.ts";

const [FLAT_PCT, ALLOWANCE_PCT] = [21, 5];

const SENTENCES = {
  not_a_home: "It is only for a home that is let to a private person.",
  unknown_use: "Whether it is let as a home, to a private person, is not recorded.",
  company: "It is only for a property that is held directly.",
};

export const ITALIAN_LETTING: LettingRules = {
  regimes: [
    {
      id: "cedolare-secca",
      title: "Cedolare secca",
      years: [2025, 2026],
      source: "D.Lgs. 23/2011 art. 3",
      confirmed: false,
      terms: "A flat 21% of the rent, in place of income tax. Agreed rents and short lets have other rates.",
      documents: ["The registered lease, with the option", "The letter that tells the tenant"],
      obstacle({ lacks }, { asset }) {
        if (asset.through_company) return { status: "not_eligible", reason: SENTENCES.company };
        const isHome = asset.residential ?? lacks("residential", asset.id);
        if (isHome === null) return { status: "unknown", reason: SENTENCES.unknown_use };
        return isHome ? null : { status: "not_eligible", reason: SENTENCES.not_a_home };
      },
      figures(inquiry, property) {
        const rent = rentOf(inquiry, [property]);
        return { properties: [property], rent, deducted: 0, taxable: rent, incomeTax: applyRate(rent, FLAT_PCT) };
      },
    },
    {
      id: "irpef",
      title: "Ordinary income tax",
      years: [2025, 2026],
      source: "TUIR art. 37",
      confirmed: false,
      terms: "The rent less a flat 5%, at the marginal rate. Local surtaxes and registration tax are not counted.",
      documents: ["The registered lease"],
      obstacle: () => null,
      figures(inquiry, property) {
        const rent = rentOf(inquiry, [property]);
        const deducted = applyRate(rent, ALLOWANCE_PCT);
        const taxable = rent - deducted;
        return { properties: [property], rent, deducted, taxable, incomeTax: taxOn(inquiry, taxable) };
      },
    },
  ],
  sentences: SENTENCES,
};
