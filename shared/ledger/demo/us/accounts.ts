import { between } from "../amounts.ts";
import { monthly, often, WEEK } from "../schedules.ts";
import type { AccountScript } from "../script.ts";
import { EVERYDAY_CARD, SHOPPING_CARD } from "./cards.ts";
import { ach, CHECKING_BILLS } from "./checking-bills.ts";

const JOINTLY = { bank: "Bank of America", holder: "DANA WHITLOCK MARCUS OYELARAN", owner: "joint" };

export const SAVINGS: AccountScript = {
  details: { ...JOINTLY, name: "Rainy Day Savings", type: "savings", purpose: "savings", number: "000471938265" },
  openingMinor: 1_263_000,
  sends: "Online Banking transfer to CHK {last4} Confirmation# {##########}",
  receives: "Online Banking transfer from CHK {last4} Confirmation# {##########}",
  interest: { yearlyPercent: 0.4, when: monthly(31), wording: "Interest Earned" },
};

export const CHECKING: AccountScript = {
  details: { ...JOINTLY, name: "Joint Checking", type: "checking", purpose: "main", number: "000471926018" },
  openingMinor: 563_874,
  sends: "Online Banking transfer to SAV {last4} Confirmation# {##########}",
  receives: "Online Banking transfer from SAV {last4} Confirmation# {##########}",
  cushion: { lowMinor: 50_000, highMinor: 350_000, reserve: SAVINGS, why: "" },
  direct: CHECKING_BILLS,
  card: {
    purchase: "CHECKCARD {mmdd} {shop} 24{#####################}",
    refund: "CHECKCARD {mmdd} {shop} 74{#####################}",
    shopWidth: 38,
    showsPending: true,
    // biome-ignore format: a table
    lines: [
      ["food.groceries", often(2, WEEK.errands), between(8, 46),
        { "Giant Eagle": "GIANT-EAGLE #6515 COLUMBUS OH",
          "Hollis Creek Farm": "SQ *HOLLIS CREEK FARM Worthington OH" }],
      ["food.work_meals", often(4, WEEK.work), between(6, 14), { Aramark: "ARAMARK LARKFIELD CAFE COLUMBUS OH" }],
    ],
  },
};

// The card numbers pass the Luhn check, and come from ranges kept for tests.

export const VISA: AccountScript = {
  details: {
    name: "Dana's Visa",
    type: "credit",
    owner: "dana",
    purpose: "cards",
    bank: "Chase",
    holder: "DANA WHITLOCK",
    number: "4000005812647312",
  },
  openingMinor: -148_326,
  sends: "BALANCE REFUND",
  receives: "AUTOMATIC PAYMENT - THANK",
  statement: {
    closingDay: 22,
    dueDay: 17,
    paidFrom: CHECKING,
    wording: ach("CHASE CREDIT CRD", "AUTOPAY", "4760039224"),
  },
  card: { purchase: "{shop}", refund: "{shop}", shopWidth: 25, showsPending: true, lines: EVERYDAY_CARD },
};

export const MASTERCARD: AccountScript = {
  details: {
    name: "Marcus's Mastercard",
    type: "credit",
    owner: "marcus",
    purpose: "cards",
    bank: "Citi",
    holder: "MARCUS OYELARAN",
    number: "5555550274195066",
  },
  openingMinor: -71_244,
  sends: "CREDIT BALANCE REFUND",
  receives: "AUTOPAY {###############}RAUTOPAY AUTO-PMT",
  statement: {
    closingDay: 12,
    dueDay: 7,
    paidFrom: CHECKING,
    wording: ach("CITI AUTOPAY", "PAYMENT", "CITICARDAP", "MARCUS OYELARAN"),
  },
  card: { purchase: "{shop}", refund: "{shop}", shopWidth: 40, showsPending: true, lines: SHOPPING_CARD },
};
