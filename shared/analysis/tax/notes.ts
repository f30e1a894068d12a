/** What a tax result can say in any country. */
export const TAX_NOTES = {
  estimate:
    "These are estimates from bank payments, not tax advice. Only the documents prove a claim, and a reduction stops at zero tax.",
  unknown_country: "The household's country is not known, so no rule was applied.",
  unsupported_country: "There are no tax rules for this country, and no other country's were used.",
  unsupported_year: "There are no tax rules for this year, and no other year's were used.",
  country_inferred: "The country is inferred from the first imported file. Confirm it in the household's file.",
  other_country: "The recorded income and tax rate are those of the household's own country, and were not used.",
  part_of_year: "The statements cover only part of this tax year, so the figures may be too low.",
  year_running: "The tax year is not over: the figures count the payments so far.",
  foreign_payments: "Payments in another currency were left out.",
  cash: "Cash payments do not count for this rule, and were left out.",
  no_child: "No recorded child of the household is of the age for this.",
  shared_ceiling:
    "The ceiling holds for each child, and the payments do not say whose they are: this is the most it can be.",
  rate_inferred: "The marginal rate is inferred from the income and the tax scale.",
  provisional: "A missing fact could change this estimate.",
  unconfirmed: "The figures of this rule were not confirmed in a published text. Check them before relying on them.",
  letting: "The tax on rents is in rental_overview (`coach rental`).",
  nothing_seen: "No statement shows the property's payments in this year, so no regime is worked out.",
  no_letting_rules: "There are no rules for rents in this country, so no regime is offered.",
  property_abroad:
    "The property is outside the household's country. Two countries may tax it, so no regime is offered.",
  interest_unknown: "The loan's interest is not known and was not deducted, so this is the most it can be.",
};
