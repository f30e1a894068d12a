import { between, oneOf, price, received, seasonal } from "../amounts.ts";
import { around, early, fortnightly, monthly, often, quarterly, twiceMonthly } from "../schedules.ts";
import type { Line } from "../script.ts";
import { CAR_LOAN, STUDENT_LOAN } from "./loans.ts";

/** An ACH entry: the company, what it calls the entry, its id, and whose name the entry is in. */
export function ach(company: string, entry: string, companyId: string, person = "DANA WHITLOCK"): string {
  return `${company.slice(0, 16).trimEnd()} DES:${entry} ID:{##########} INDN:${person} CO ID:${companyId} PPD`;
}

/** What reaches or leaves the checking account without its card. */
// biome-ignore format: a table, with the bank's wording under each line
export const CHECKING_BILLS: Line[] = [
  ["income.salary", early(fortnightly(5)), received(price(1588.46)),
    { "Larkfield Logistics": ach("LARKFIELD LOGISTICS", "PAYROLL", "9111472038") }],
  ["income.salary", early(twiceMonthly()), received(price(1362.18, [9, 1451.93])),
    { "Tamarack Ridge Health": ach("TAMARACK RIDGE HEALTH", "DIRECT DEP", "1364920571", "MARCUS OYELARAN") }],
  ["income.refund", around(3, 11), received(between(640, 1350)),
    { IRS: ach("IRS TREAS 310", "TAX REF", "9111036170") }],

  ["housing.rent", monthly(1), price(1725, [19, 1795], [7, 1860]),
    { "Olentangy Commons": ach("OLENTANGY COMMONS", "RENT", "1861403952") }],
  ["transport.car_loan_lease", monthly(CAR_LOAN.day), CAR_LOAN.amount,
    { "Toyota Financial": ach("TOYOTA ACH RTL", "{mmddyyyy}", "4953775816", "MARCUS OYELARAN") }],
  ["debt.loan_repayment", monthly(STUDENT_LOAN.day), STUDENT_LOAN.amount,
    { Nelnet: ach("DEPT EDUCATION", "STUDENT LN", "9102001001") }],
  ["housing.energy", monthly(18), seasonal(72, 168, 8), { "AEP Ohio": ach("AEP OHIO", "BILL PAY", "1314271000") }],
  ["housing.energy", monthly(23), seasonal(41, 139, 1),
    { "Columbia Gas": ach("COLUMBIA GAS OH", "SERV PYMT", "4310673990") }],
  ["housing.water", quarterly(1, 26), seasonal(142, 178, 7),
    { "Columbus Utilities": ach("CITY OF COLUMBUS", "WATER/SEWR", "1316400223") }],
  ["housing.home_insurance", monthly(9), price(17.25, [10, 18.92]),
    { "State Farm": ach("STATE FARM RO 27", "SFPP", "9000307001") }],
  ["subscriptions.telecom", monthly(12), price(59.99, [14, 79.99]),
    { Spectrum: ach("SPECTRUM", "SPECTRUM", "0000358635") }],
  ["subscriptions.telecom", monthly(25), price(120, [8, 130]),
    { "T-Mobile": ach("T-MOBILE", "PCS SVC", "0000450304", "MARCUS OYELARAN") }],
  ["leisure.sports_activities", monthly(17), price(24.99),
    { "Planet Fitness": ach("PLANET FIT", "CLUB FEES", "1710602737") }],

  ["cash.atm_withdrawal", often(0.8), oneOf(40, 60, 100),
    { ATM: "BKOFAMERICA ATM {mm/dd} #00000{####} WITHDRWL CLINTONVILLE COLUMBUS OH" }],
  ["transfer.to_people", often(1.6), oneOf(20, 35, 48, 75), {
    "Priya Ramanathan": 'Zelle payment to PRIYA RAMANATHAN for "dinner"; Conf# {@@@@@@@@@}',
    "Colby Hartsock": "Zelle payment to Colby Hartsock Conf# {@@@@@@@@@}",
    Venmo: ach("VENMO", "PAYMENT", "3264681992") }],
  ["transfer.from_people", often(0.9), received(oneOf(18, 30, 42.5, 90)), {
    "Priya Ramanathan": "Zelle payment from PRIYA RAMANATHAN Conf# {@@@@@@@@@}",
    Venmo: ach("VENMO", "CASHOUT", "5264681992") }],
];
