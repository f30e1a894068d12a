import { expect, test } from "vitest";
import { typedValue } from "../../../../shared/home/memory/edit/typed-value.ts";
import { filesOf, refusal } from "../../../support/memory-plans.ts";

const LOAN = "liabilities/home.yaml";

test.each([
  ["principal", "1200.50", 1200.5],
  ["rate.margin", "-0.125", -0.125],
  ["rate.nominal", "3.125", 3.125],
  ["principal", "null", null],
  ["principal", "1,200", "1,200"],
  ["insurance.delegated", "true", true],
  ["start_date", "2026-01-31", "2026-01-31"],
  ["holders", "[robin, sam]", ["robin", "sam"]],
  ["rate", "{type: fixed, nominal: 3}", { type: "fixed", nominal: 3 }],
  ["lender", "Loan # 2", "Loan # 2"],
  ["lender", "1822", "1822"],
  ["lender", '"null"', "null"],
  ["payment_match", "[0-9]x[a-z]", "[0-9]x[a-z]"],
  ["own_field", "0412", "0412"],
  ["own_field", "1e3", "1e3"],
  ["own_field", "no", "no"],
  ["own_field", "'12'", "12"],
  ["own_field", "12345678901234567890", "12345678901234567890"],
])("%s typed as %s is %j", (path, typed, value) => {
  expect(typedValue({}, LOAN, path, typed)).toEqual(value);
});

test.each([
  ["principal", "250.000"],
  ["insurance", "{monthly: 1,200}"],
  ["insurance", "{monthly: 1.200}"],
  ["holders", "[a, [b]"],
])("%s typed as %s is refused", (path, typed) => {
  expect(refusal(() => typedValue({}, LOAN, path, typed)).code).toBe("bad_value");
});

test("a dinar has three decimals", () => {
  expect(typedValue(filesOf({ [LOAN]: "currency: KWD\n" }), LOAN, "principal", "250.125")).toBe(250.125);
});
