import { price } from "../amounts.ts";
import { monthly } from "../schedules.ts";
import type { HouseholdScript } from "../script.ts";
import { CHILD, JOINT, LIVRET, PERSONAL, RENTAL } from "./accounts.ts";
import { SPRING, SUMMER } from "./joint-card.ts";
import { loanFiles } from "./loans.ts";
import { holdingFiles, planFiles } from "./memory.ts";
import { subscriptionRecords } from "./subscriptions.ts";
import { credit } from "./wordings.ts";

/** A family of four near Nantes, with a mortgage and a studio that they let. */
export const FRENCH_HOUSEHOLD: HouseholdScript = {
  currency: "EUR",
  timeZone: "Europe/Paris",
  holidays: ["01-01", "05-01", "05-08", "07-14", "08-15", "11-01", "11-11", "12-25"],
  trips: [SPRING, SUMMER],
  accounts: [JOINT, LIVRET, PERSONAL, RENTAL, CHILD],
  moves: [
    [PERSONAL, JOINT, monthly(2), price(1950, [13, 2020]), "PARTICIPATION COMPTE JOINT"],
    [JOINT, LIVRET, monthly(6), price(200), "Epargne mensuelle"],
    [JOINT, RENTAL, monthly(7), price(170), "EFFORT EPARGNE STUDIO"],
    [JOINT, CHILD, monthly(1), price(20, [12, 25]), "Argent de poche Lea"],
  ],
  crowd: {
    incomes: [
      [JOINT, "Orvalis Ingénierie", credit("ORVALIS INGENIERIE SAS", "DIVIDENDES")],
      [PERSONAL, "Studio Kerlan", "VIR SEPA RECU /DE SAS STUDIO KERLAN /MOTIF HONORAIRES /REF {##########}"],
    ],
    trades: {
      "food.groceries": ["Boulangerie *", "Épicerie *", "Primeur *", "Maison *", "SARL *"],
      "food.restaurants": ["Restaurant *", "Chez *", "Pizzeria *", "Auberge *"],
      "food.cafes_bars": ["Café *", "Bar *", "Le *"],
      "health.pharmacy": ["Pharmacie *"],
      "personal_care.hair_beauty": ["* Coiffure", "Salon *"],
    },
    names: `Aubrac Belcour Cormier Daviaud Erdre Fonteny Guilbaud Halgand Jaunet Kerlan
      Loquet Mabit Nouet Orieux Pineau Rialland Sorin Tessier Viaud Yviquel`.split(/\s+/),
    towns: "NANTES ORVAULT REZE VERTOU COUERON SAUTRON BOUAYE CLISSON PORNIC ANCENIS BLAIN SAVENAY".split(" "),
  },
  subscriptions: subscriptionRecords,
  memory: (dates) => ({
    "household.yaml": householdFile(dates.year),
    ...loanFiles(dates),
    ...holdingFiles(dates),
    ...planFiles(dates),
  }),
};

function householdFile(year: number): string {
  return `# A demo household, made by \`coach demo\`. Its people and their money are invented.

country: FR
currency: EUR
timezone: ${FRENCH_HOUSEHOLD.timeZone}

# A model sees "adult-1" or "kid-1" in place of these names.
members:
  - id: camille
    name: Camille Verdanel
    role: adult
    birth_year: ${year - 41}
    aliases: [Camille Rocheteau]   # her name before she married

  - id: julien
    name: Julien Verdanel
    role: adult
    birth_year: ${year - 43}
    aliases: [Juju]

  - id: lea
    name: Léa Verdanel
    role: child
    birth_year: ${year - 15}   # has her own card
    school_level: lower_secondary
    pocket_money: { amount: 25, period: monthly, day: 1 }

  - id: hugo
    name: Hugo Verdanel
    role: child
    birth_year: ${year - 9}
    school_level: primary

# From our last tax notice.
tax:
  income: 67400
  parts: 3
  marginal_rate_pct: 11
  filing_status: joint

# These would tell who we are, so they are hidden too.
employers:
  - Orvalis Ingénierie   # Camille
  - Ateliers Brumaire    # Julien
places: [Orvault, Nantes, Angers]
schools:
  - Collège des Trois Saules
  - Les Petits Hérons    # after school

# Whose payment it is, when the account does not say.
attribution:
  - { id: camille-pay, member: camille, match: { description: ORVALIS, direction: in } }
  - { id: after-school, member: hugo, match: { description: PERISCOLAIRE } }

kid_budgets:
  - { id: lea-snacks, member: lea, period: monthly, limit: 15, group: food }

allocations:
  - { id: roof, title: The house, match: { group: housing, account: Compte joint }, method: income }
`;
}
