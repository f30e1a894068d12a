import { price } from "../amounts.ts";
import { monthly } from "../schedules.ts";
import type { HouseholdScript } from "../script.ts";
import { CHECKING, MASTERCARD, SAVINGS, VISA } from "./accounts.ts";
import { SUMMER } from "./cards.ts";
import { ach } from "./checking-bills.ts";
import { loanFiles } from "./loans.ts";
import { holdingFiles, planFiles } from "./memory.ts";

/** A couple who rent in Columbus, Ohio, and put most things on two cards. */
export const AMERICAN_HOUSEHOLD: HouseholdScript = {
  currency: "USD",
  timeZone: "America/New_York",
  holidays: ["01-01", "06-19", "07-04", "11-11", "12-25"],
  trips: [SUMMER],
  accounts: [CHECKING, SAVINGS, VISA, MASTERCARD],
  moves: [[CHECKING, SAVINGS, monthly(3), price(300, [8, 400]), ""]],
  crowd: {
    incomes: [[CHECKING, "Whitlock Studio", ach("WHITLOCK STUDIO", "OWNER DRAW", "1870042216")]],
    trades: {
      "food.groceries": ["* Market", "* Bakery", "* Farms", "* Provisions"],
      "food.restaurants": ["* Grill", "* Kitchen", "* Pizza", "The * Room"],
      "food.cafes_bars": ["* Coffee", "* Brewing", "* Taproom"],
      "health.pharmacy": ["* Pharmacy"],
      "personal_care.hair_beauty": ["* Salon", "* Barbers"],
    },
    names: `Ashby Birchard Corwin Dunmore Elkhorn Fenwick Garnet Holloway Ironwood Juniper
      Kestrel Larkin Millrace Norwood Oakhurst Pemberly Quarry Redfern Sumac Thistle`.split(/\s+/),
    towns: "COLUMBUS DUBLIN POWELL HILLIARD GAHANNA BEXLEY DELAWARE NEWARK DAYTON AKRON TOLEDO MARION".split(" "),
  },
  memory: (dates) => ({
    "household.yaml": householdFile(dates.year),
    ...loanFiles(dates),
    ...holdingFiles(dates),
    ...planFiles(dates),
  }),
};

function householdFile(year: number): string {
  return `# A demo household, made by \`coach demo\`. Its people and their money are invented.

country: US
currency: USD
timezone: ${AMERICAN_HOUSEHOLD.timeZone}

# A model sees "adult-1" or "adult-2" in place of these names.
members:
  - id: dana
    name: Dana Whitlock
    role: adult
    birth_year: ${year - 33}
    aliases: [Dana R Whitlock]   # as on her card

  - id: marcus
    name: Marcus Oyelaran
    role: adult
    birth_year: ${year - 35}
    aliases: [Marc]

# These would tell who we are, so they are hidden too.
employers:
  - Larkfield Logistics     # Dana, paid every other Friday
  - Tamarack Ridge Health   # Marcus, paid on the 15th and at month end
places: [Columbus, Clintonville, Olentangy Commons]
schools: []

# Whose payment it is, when the account does not say.
attribution:
  - { id: dana-pay, member: dana, match: { description: LARKFIELD, direction: in } }
  - { id: marcus-pay, member: marcus, match: { description: TAMARACK, direction: in } }

allocations:
  - { id: rent, match: { category: housing.rent }, method: income }
  - { id: food, match: { group: food }, method: equal }
`;
}
