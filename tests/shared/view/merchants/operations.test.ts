import { describe, expect, test } from "vitest";
import { categoryOf, recognised } from "../../../support/recognised.ts";

const IN = { amountMinor: 2500 };
const read = (description, facts) => [recognised(description, facts).operation, categoryOf(description, facts)];

describe("money out", () => {
  test.each([
    ["ATM WITHDRAWAL 0314 MAIN ST", "atm", "cash.atm_withdrawal"],
    ["RETRAIT DAB 14/03 PARIS", "atm", "cash.atm_withdrawal"],
    ["PRELIEVO BANCOMAT", "atm", "cash.atm_withdrawal"],
    ["Bargeldauszahlung GA 88213", "atm", "cash.atm_withdrawal"],
    ["PAGAMENTO POS ATM MILANO", "purchase", "transport.public_transport"],
    ["NON-CHASE ATM FEE-WITH", "bank_fee", "fees.bank_fees"],
    ["MONTHLY SERVICE FEE", "bank_fee", "fees.bank_fees"],
    ["NON-GBP TRANS FEE 2.75% CD 4417", "bank_fee", "fees.bank_fees"],
    ["COTISATION CARTE VISA", "bank_fee", "fees.bank_fees"],
    ["IMPOSTA DI BOLLO", "bank_fee", "fees.bank_fees"],
    ["Entgeltabschluss", "bank_fee", "fees.bank_fees"],
    ["WRENMOOR SCHOOL FEES", null, "kids.school"],
    ["INTEREST CHARGE ON PURCHASES", "interest", "fees.bank_fees"],
    ["Check Paid #558", "cheque", null],
    ["CHEQUE N° 8821344", "cheque", null],
    ["ECHEANCE PRET 88213", "loan_instalment", "debt.loan_repayment"],
    ["PAGAMENTO RATA MUTUO 88213", "loan_instalment", "housing.mortgage"],
    ["CARD PAYMENT", "card_payment", "debt.credit_card"],
    ["OAKEMBER CREDIT CARD PAYMENT", "card_payment", "debt.credit_card"],
    ["CHASE CREDIT CRD AUTOPAY PPD ID: 88213", "card_payment", "debt.credit_card"],
    ["Payment to Chase card ending in 4417", "card_payment", "debt.credit_card"],
    ["DD TESCO BANK", "card_payment", "debt.credit_card"],
    ["Kreditkartenabrechnung", "card_payment", "debt.credit_card"],
    ["CARD PAYMENT TO TESCO STORES 2041", "purchase", "food.groceries"],
    ["CARD PAYMENT TO VELLMOOR", "purchase", null],
    ["CREDIT CARD PURCHASE VELLMOOR", "purchase", null],
    ["VERIZON AUTOPAY", null, "subscriptions.telecom"],
    ["Online Banking transfer to SAV 4417 Confirmation# 88213", "own_transfer", "transfer.internal"],
    ["VIR PERMANENT VERS LIVRET A", "own_transfer", "transfer.internal"],
    ["GIROCONTO", "own_transfer", "transfer.internal"],
    ["Umbuchung", "own_transfer", "transfer.internal"],
    ["VODAFONE TOP UP", null, "subscriptions.telecom"],
    ["VENMO PAYMENT 88213", "person_transfer", "transfer.to_people"],
    ["ZELLE TO AMY BARBER", "person_transfer", "transfer.to_people"],
    ["To Ada Quill", "person_transfer", "transfer.to_people"],
    ["ZELLE TO ADA QUILL PIZZA", "person_transfer", "transfer.to_people"],
    ["ZELLE TO BADGERBROOK PLUMBING LLC", "transfer", "housing.maintenance_diy"],
    ["STANDING ORDER TO VELLMOOR LTD", "transfer", null],
  ])("%s", (description, ...expected) => {
    expect(read(description)).toEqual(expected);
  });

  test("rent paid to a person is rent, and the landlord stays a person", () => {
    for (const text of ["ZELLE TO ADA QUILL RENT MARCH", "VIR SEPA MME ADA QUILL LOYER MARS"]) {
      expect(categoryOf(text)).toBe("housing.rent");
      expect(recognised(text).merchant).toEqual({ key: "ada quill", name: "Ada Quill", kind: "person" });
    }
    expect(categoryOf("Miete 03/26", { counterparty: "Ada Quill", bankType: "Dauerauftrag" })).toBe("housing.rent");
  });
});

describe("money in", () => {
  test.each([
    ["PAYMENT RECEIVED - THANK YOU", "card_payment", "transfer.internal"],
    ["AUTOMATIC PAYMENT - THANK", "card_payment", "transfer.internal"],
    ["PAYMENT", "card_payment", "transfer.internal"],
    ["AUTOPAY", "card_payment", "transfer.internal"],
    ["DAILY INTEREST", "interest", "income.interest"],
    ["Auto Top-Up", "own_transfer", "transfer.internal"],
    ["CHECK DEPOSIT", "cheque", "income.other"],
    ["OVERDRAFT FEE REFUND", "bank_fee", "fees.bank_fees"],
    ["FERNHOLLOW GROCER", "refund", "food.groceries"],
    ["REFUND: IKEA 88213", "refund", "housing.furniture"],
    ["VELLMOOR REFUND", "refund", "income.refund"],
    ["WALMART PAYROLL PPD ID: 88213", "transfer", "income.salary"],
    ["VIR SEPA CARREFOUR SALAIRE MARS", "transfer", "income.salary"],
    ["QUILLMERE PAYROLL 88213 ADA QUILL", null, "income.salary"],
    ["ZELLE FROM ADA QUILL RENT", "person_transfer", "income.rental"],
    ["BONIFICO A VOSTRO FAVORE DA MARIO ROSSI PER CENA", "person_transfer", "transfer.from_people"],
    ["AIRBNB PAYMENTS PPD ID: 88213", "transfer", "income.rental"],
    ["HMRC CHILD BENEFIT", null, "income.other"],
  ])("%s", (description, ...expected) => {
    expect(read(description, IN)).toEqual(expected);
  });

  test("a large sum from a shop may be wages, so it waits for review unless it is called a refund", () => {
    expect(categoryOf("TESCO STORES", { amountMinor: 180_000 })).toBeNull();
    expect(categoryOf("REFUND TESCO STORES", { amountMinor: 180_000 })).toBe("food.groceries");
  });

  test("paying a payroll firm is not income", () => {
    expect(categoryOf("ADP PAYROLL")).toBeNull();
  });
});

describe("the bank's type code", () => {
  test.each([
    ["ATM", "atm"],
    ["SRVCHG", "bank_fee"],
    ["CHECK", "cheque"],
    ["DIRECTDEBIT", "direct_debit"],
    ["CARD_PAYMENT", "purchase"],
    ["PMNT/CCRD/CWDL", "atm"],
    ["PMNT/CCRD/POSD", "purchase"],
    ["PMNT/ICDT/ESCT", "transfer"],
    ["NCHG", "bank_fee"],
    ["FOLGELASTSCHRIFT", "direct_debit"],
    ["DEBIT", null],
  ])("%s is %s", (bankType, operation) => {
    expect(recognised("VELLMOOR", { bankType }).operation).toBe(operation);
  });

  test("a top-up that a company sent is not the holder's own money", () => {
    expect(read("Payment from Veldspaat BV", { ...IN, bankType: "TOPUP" })).toEqual(["transfer", null]);
  });
});
