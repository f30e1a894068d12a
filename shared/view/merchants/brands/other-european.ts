import type { BrandTable } from "./brand-table.ts";

/** The largest household names of other European countries, by country. */
export const OTHER_EUROPEAN: Readonly<Record<string, BrandTable>> = {
  NL: {
    "food.groceries": "Albert Heijn=ah to go, Jumbo~",
    "food.food_delivery": "Thuisbezorgd",
    "shopping.marketplace": "bol.com, Marktplaats",
    "shopping.electronics": "Coolblue",
    "housing.energy": "Eneco, Essent, Greenchoice",
    "housing.water": "Vitens",
    "subscriptions.telecom": "KPN, Ziggo, Odido",
    "travel.trains": "NS?=ns groep=ns reizigers",
    "transport.public_transport": "OVpay=ov chipkaart",
    "health.health_insurance": "Zilveren Kruis, VGZ, Menzis",
    "taxes.taxes": "Belastingdienst",
  },
  ES: {
    "food.groceries": "Mercadona, Eroski",
    "housing.energy": "Iberdrola, Endesa, Naturgy",
    "subscriptions.telecom": "Movistar, Yoigo, Jazztel, MásMóvil",
    "insurance.other": "Mapfre, Mutua Madrileña",
    "health.health_insurance": "Sanitas, Adeslas",
    "taxes.taxes": "Agencia Tributaria=aeat",
  },
  NO: {
    "food.groceries": "Rema 1000=rema, Vinmonopolet",
    "subscriptions.telecom": "Telenor, Telia, Altibox",
    "housing.energy": "Fjordkraft, Fortum",
    "transport.public_transport": "Ruter",
    "insurance.other": "Gjensidige, Tryg",
    "debt.loan_repayment": "Lånekassen",
    "taxes.taxes": "Skatteetaten",
  },
  SE: {
    "food.groceries": "ICA, Systembolaget",
    "subscriptions.telecom": "Tele2, Comviq",
    "insurance.other": "Folksam, Trygg-Hansa",
    "income.other": "Försäkringskassan",
    "taxes.taxes": "Skatteverket",
  },
  DK: { "travel.trains": "DSB", "transport.public_transport": "Rejsekort", "subscriptions.telecom": "YouSee" },
  CH: { "food.groceries": "Migros", "subscriptions.telecom": "Swisscom" },
};
