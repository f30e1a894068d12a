import { expect, test } from "vitest";
import { categoryOf, recognised } from "../../../support/recognised.ts";

const FRANCE = { currency: "EUR", country: "FR" };

test.each([
  ["ECH PRET CAP+IN 88213", "debt.loan_repayment"],
  ["CB SELARL CAB DENT VELLMOOR", "health.doctors"],
  ["CB LES RESTOS DU COEUR", "charity.donations"],
  ["F COTIS TENUE DE COMPTE", "fees.bank_fees"],
  ["PRLV SEPA DGFIP TAXE FONCIERE", "housing.property_tax"],
  ["PRLV SEPA SOGECAP ASSURANCE EMPRUNTEUR", "insurance.borrower"],
  ["PRLV SEPA MACIF PRELEV AUTO", "transport.car_insurance"],
  ["PRLV SEPA MAIF COTISATION HABITATION", "housing.home_insurance"],
])("in France, %s is %s", (text, category) => {
  expect(categoryOf(text, FRANCE)).toBe(category);
});

test.each([
  ["VELLMOOR GAS DES:SERV PYMT ID:88213 PPD", "housing.energy"],
  ["CITY OF VELLMOOR DES:WATER ID:88213", "housing.water"],
  ["ALLSTATE AUTO PAY", "insurance.other"],
  ["TST* THE RUSTY NAIL", "food.restaurants"],
  ["ANNUAL MEMBERSHIP FEE", "fees.bank_fees"],
  ["VELLMOOR GYM ANNUAL MEMBERSHIP FEE", "leisure.sports_activities"],
  ["BEST BUY AUTO PYMT", "debt.credit_card"],
])("in America, %s is %s", (text, category) => {
  expect(categoryOf(text)).toBe(category);
});

test.each([
  ["IRS TREAS 310 DES:TAX REF ID:88213", 80_000, "income.refund"],
  ["VELLMOOR RIDGE H DES:DIRECT DEP ID:88213 INDN:ADA QUILL CO ID:88213 PPD", 30_000, "income.salary"],
  ["VELLMOOR HOSPITAL PPD ID: 88213", 90_000, null],
  ["VELLMOOR BAKERY PPD ID: 88213", 30_000, null],
  ["STARBUCKS PPD ID: 88213", 30_000, null],
])("a credit of %s for %i cents is %s", (text, amountMinor, category) => {
  expect(categoryOf(text, { amountMinor })).toBe(category);
});

test("a credit is large by the size of its currency", () => {
  expect(categoryOf("IKEA", { amountMinor: 90_000, currency: "EUR" })).toBeNull();
  expect(categoryOf("IKEA", { amountMinor: 90_000, currency: "SEK" })).toBe("housing.furniture");
});

test.each([
  "VENMO DES:PAYMENT ID:88213 INDN:QUILL  ADA CO ID:88213 WEB",
  "PAYPAL DES:INST XFER ID:88213 INDN:ADA QUILL CO ID:PAYPALSI77 WEB",
  "VENMO DES:CASHOUT ID:88213 INDN: ADA QUILL",
])("the account holder is not the merchant of %s", (text) => {
  expect(recognised(text).merchant.name).not.toMatch(/ada|quill|web/i);
});
