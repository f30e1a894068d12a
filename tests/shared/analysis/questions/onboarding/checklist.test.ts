import { expect, test } from "vitest";
import { household } from "../../../../support/household.ts";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

const stepsOf = async (home) =>
  Object.fromEntries((await home.tool("onboarding_status")).steps.map((step) => [step.step, step]));
const codesOf = ({ gaps }) => gaps.map(({ code }) => code);
const monthly = (description, amount) => paid(description, months("2026-01", 5, 6), amount);
const homeWith = (files, lines = ["2026-06-01 -5.00 GROCER"]) =>
  homeOn("2026-06-10", lines, {
    files: Object.fromEntries(Object.entries(files).map(([name, text]) => [`memory/${name}`, text])),
  });

test("an empty household has six steps to do, each with a command", async () => {
  const result = await (await household()).modelTool("onboarding_status");
  expect(result).toMatchObject({ done: 1, total: 7, next_step: "household" });
  for (const step of result.steps.slice(0, 6))
    expect(step).toMatchObject({ status: "todo", next_action: expect.stringMatching(/^coach /) });
});

test("employers are asked for only with a salary, and schools only with a child", async () => {
  const adult =
    "country: US\nplaces: [Dayton]\nmembers:\n  - { id: al, name: Al Pike, role: adult, birth_year: 1980 }\n";
  expect((await stepsOf(await homeWith({ "household.yaml": adult }))).household.status).toBe("done");
  const family = `${adult}  - { id: bo, name: Bo Pike, role: child }\n`;
  const { household: step } = await stepsOf(
    await homeWith({ "household.yaml": family }, monthly("ACME CORP PAYROLL", "2000.00")),
  );
  expect([step.status, ...codesOf(step)]).toEqual(["partial", "birth_year", "employers", "schools"]);
});

test("loans and contracts that are paid need a file", async () => {
  const lines = [...monthly("ROCKET MORTGAGE PAYMENT", "-1200.00"), ...monthly("NETFLIX.COM", "-15.49")];
  const { loans, contracts } = await stepsOf(await homeWith({}, lines));
  expect(loans).toMatchObject({ status: "todo", gaps: [{ code: "no_liability" }] });
  expect(contracts).toMatchObject({ status: "todo", gaps: [{ code: "no_contract", merchant: "Netflix" }] });
});

test("a mortgage needs its rate and insurance, and a lease its mileage in place of a capital", async () => {
  const common = "lender: Bank\nstart_date: 2025-01-01\nterm_months: 48\nmonthly_payment: 300\npayment_match: BANK\n";
  const { loans } = await stepsOf(
    await homeWith({
      "liabilities/car.yaml": `id: car\nkind: loa\n${common}`,
      "liabilities/home.yaml": `id: home\nkind: mortgage\n${common}outstanding: 9000\n`,
    }),
  );
  expect(loans.gaps.map(({ fields }) => fields)).toEqual([
    ["residual_value", "mileage_limit_km", "excess_km_fee"],
    ["outstanding_as_of", "principal", "rate.nominal", "insurance.monthly"],
  ]);
});

test("headings are not lines of a profile, and only open questions count", async () => {
  const { profile, questions } = await stepsOf(
    await homeWith({
      "profile.md": "# Us\n\nOne.\nTwo.\nThree.\n",
      "preferences.md": "# Tone\n\n- Short.\n",
      "open-questions.yaml":
        "questions:\n  - { id: a, question: Why? }\n  - { id: b, question: How?, status: dismissed }\n",
    }),
  );
  expect(profile).toMatchObject({ status: "partial", gaps: [{ code: "preferences", count: 3 }] });
  expect(questions).toMatchObject({ status: "partial", gaps: [{ count: 1 }] });
});

test("a broken file is to be mended, not written again", async () => {
  const { household: step } = await stepsOf(await homeWith({ "household.yaml": "members: [" }));
  expect(step).toMatchObject({
    gaps: [{ code: "unreadable", file: "household.yaml" }],
    next_action: "coach memory check",
  });
});
