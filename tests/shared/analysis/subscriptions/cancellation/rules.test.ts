import fc from "fast-check";
import { expect, test } from "vitest";
import { COUNTRIES } from "../../../../../shared/analysis/subscriptions/cancellation/countries/index.ts";
import { KINDS } from "../../../../../shared/analysis/subscriptions/cancellation/kinds.ts";
import { cancellationTermsOf } from "../../../../../shared/analysis/subscriptions/cancellation/terms.ts";
import { addDays } from "../../../../../shared/base/dates/dates.ts";

// Every date below was counted on a calendar. Today is Wednesday 10 June 2026 unless a case says otherwise.
function termsOf(country, kind, stated = {}, today = "2026-06-10") {
  const view = { today, settings: { country, currency: "EUR", sources: { country: "declared" } } };
  const terms = cancellationTermsOf(view, { stated: { kind, ...stated } });
  return { ...terms, by: terms.rule?.id, end: terms.earliestEnd, deadline: terms.noticeDeadline };
}

const PHONE = { start_date: "2025-03-10", commitment_end: "2027-03-10", monthly_amount: 30 };
const POLICY = { start_date: "2023-09-01", renewal: "2026-09-01" };
const GYM = { start_date: "2025-02-01", commitment_end: "2026-02-01", renewal: "2027-02-01", notice_period_days: 30 };

// biome-ignore format: a table of cases
test.each([
  ["car cover over a year old ends a month after notice", "insurance_car", { start_date: "2025-06-10" },
    { verdict: "now", canCancelNow: true, end: "2026-07-10", feeMinor: 0, missing: [] }],
  ["a day short of the year, it must wait", "insurance_home", { start_date: "2025-06-11" },
    { verdict: "not_yet", canCancelNow: false, noticeFrom: "2026-06-11", end: "2026-07-11", freeFrom: "2026-06-11" }],
  ["in its first year, add-on cover ends soonest at its renewal", "insurance_addon", { start_date: "2026-01-15" },
    { verdict: "later", end: "2027-01-15", deadline: "2026-11-14", freeFrom: "2027-01-15", notes: ["renewal_inferred"] }],
  ["with no start date, the renewal is only the latest end", "insurance_home", { renewal: "2026-12-01" },
    { verdict: "later_or_sooner", canCancelNow: null, end: "2026-12-01", missing: expect.arrayContaining(["start_date"]) }],
  ["other cover ends at renewal, on two months' notice", "insurance_other", POLICY,
    { verdict: "later", end: "2026-09-01", deadline: "2026-06-30", notice: { count: 2, source: "legal_maximum" } }],
  ["a missed deadline costs a year", "insurance_other", { ...POLICY, renewal: "2026-08-01" },
    { end: "2027-08-01", deadline: "2027-05-31", missing: ["reminder_sent"] }],
  ["a late reminder leaves 20 days", "insurance_other", { ...POLICY, renewal: "2026-08-01", reminder_sent: "2026-05-25" },
    { by: "fr_insurance_reminder", end: "2026-08-01", deadline: "2026-06-14" }],
  ["a reminder in good time leaves nothing more", "insurance_other", { ...POLICY, reminder_sent: "2026-06-05" },
    { by: "fr_insurance_renewal", canCancelNow: false, deadline: "2026-06-30" }],
  ["with no reminder, a renewed policy can be left at once", "insurance_other", { ...POLICY, reminder_sent: "never" },
    { verdict: "now", end: "2026-06-10", feeMinor: 0 }],
  ["but not before its first renewal", "insurance_other", { start_date: "2026-01-15", reminder_sent: "never" },
    { verdict: "later", end: "2027-01-15" }],
  ["health cover is free after a year", "insurance_health", { start_date: "2024-01-01" },
    { verdict: "now", end: "2026-07-10", missing: ["employer_plan"] }],
  ["unless the employer imposes it", "insurance_health", { start_date: "2024-01-01", employer_plan: true },
    { verdict: "employer_plan", canCancelNow: false, end: null }],
  ["a loan's cover ends after 10 working days, on 24 June, and 10 more days", "insurance_borrower", {},
    { verdict: "now", end: "2026-07-04", missing: [] }],
  ["15 months into 24 at 30.00, 270.00 remains and nothing is due", "telecom", { ...PHONE, subsidised_device: false },
    { verdict: "now", end: "2026-06-20", remainingMinor: 27_000, feeMinor: 0 }],
  ["with a subsidised phone, 54.00 is", "telecom", { ...PHONE, subsidised_device: true },
    { verdict: "now_with_fee", feeMinor: 5400, freeFrom: "2027-03-10" }],
  ["closing costs come on top", "telecom", { ...PHONE, subsidised_device: true, exit_fee: 49 }, { feeMinor: 10_300 }],
  ["a gym's own fee is pointed out", "membership", { ...GYM, exit_fee: 49 }, { notes: ["own_fee_apart"] }],
  ["the phone is not guessed", "telecom", PHONE,
    { feeMinor: null, feeAtMostMinor: 5400, missing: ["subsidised_device"] }],
  ["before its twelfth month is over it binds", "telecom", { start_date: "2026-01-10", commitment_end: "2028-01-10", subsidised_device: false },
    { verdict: "later", end: "2027-01-10", deadline: "2026-12-31", feeMinor: 0 }],
  ["a commitment stops at 24 months and notice at 10 days", "telecom", { start_date: "2024-01-10", commitment_end: "2027-01-10", notice_period_days: 30 },
    { verdict: "now", end: "2026-06-20", notes: ["term_capped"] }],
  ["energy ends within 30 days, whatever its term", "energy", { commitment_end: "2028-01-01" },
    { verdict: "now", end: "2026-07-10", feeMinor: 0 }],
  ["a gym's first term binds", "membership", { start_date: "2026-02-01", commitment_end: "2027-02-01", notice_period_days: 30 },
    { verdict: "later", end: "2027-02-01", deadline: "2027-01-02" }],
  ["a gym that sent no reminder can be left after renewal", "membership", { ...GYM, reminder_sent: "never" },
    { verdict: "now", by: "fr_service_reminder", end: "2026-06-10" }],
  ["as can one that sent it under a month before 2 January", "membership", { ...GYM, reminder_sent: "2025-12-20" }, { verdict: "now" }],
  ["or over three months before", "membership", { ...GYM, reminder_sent: "2025-09-20" }, { verdict: "now" }],
  ["but not one that sent it in time", "membership", { ...GYM, reminder_sent: "2025-11-15" }, { verdict: "later", end: "2027-02-01" }],
  ["no commitment is assumed away", "streaming", { notice_period_days: 0 },
    { verdict: "unless_committed", canCancelNow: null, missing: ["commitment_end"] }],
  ["an online sale can be undone on its 14th day", "software", { start_date: "2026-05-27", commitment_end: "2027-05-27", sold_at_distance: true },
    { verdict: "now", by: "fr_withdrawal", deadline: "2026-06-10" }],
  ["and not on its 15th", "software", { start_date: "2026-05-26", commitment_end: "2027-05-26", sold_at_distance: true },
    { verdict: "later", withdrawBy: null }],
  ["how it was sold is asked, not guessed", "membership", { ...GYM, start_date: "2026-06-01", commitment_end: "2027-06-01" },
    { canCancelNow: null, withdrawBy: "2026-06-15", missing: ["sold_at_distance"] }],
])("FR: %s", (_, kind, stated, expected) => {
  expect(termsOf("FR", kind, stated)).toMatchObject(expected);
});

// The example of juritravail.com's page on article L113-15-1.
test("FR: notice for 1 January must leave by 31 October", () => {
  const on = (today) => termsOf("FR", "insurance_other", { renewal: "2026-01-01" }, today);
  expect(on("2025-10-31")).toMatchObject({ end: "2026-01-01", deadline: "2025-10-31" });
  expect(on("2025-11-01").end).toBe("2027-01-01");
});

test("FR: the same phone contract, made before 2023, owes 67.50", () => {
  const old = { start_date: "2022-10-10", commitment_end: "2024-10-10", monthly_amount: 30 };
  expect(termsOf("FR", "telecom", old, "2024-01-10")).toMatchObject({
    remainingMinor: 27_000,
    feeMinor: 6750,
    missing: [],
  });
});

// biome-ignore format: a table of cases
test.each([
  ["IT", "a phone can be left in 30 days, for its justified costs", "telecom", { ...PHONE, notice_period_days: 60 },
    { canCancelNow: true, end: "2026-07-10", feeMinor: null, missing: ["exit_fee"] }],
  ["IT", "so can pay television", "pay_tv", { exit_fee: 11.53 }, { verdict: "now_with_fee", feeMinor: 1153 }],
  ["IT", "car cover ends by itself", "insurance_car", { start_date: "2025-11-03" }, { verdict: "lapses", end: "2026-11-03", deadline: null }],
  ["IT", "a ten-year policy in its seventh year ends with that year", "insurance_home", { start_date: "2019-10-01", commitment_end: "2029-10-01" },
    { by: "it_long_policy", end: "2026-10-01", deadline: "2026-08-02" }],
  ["IT", "in its third, notice waits for the fifth to pass", "insurance_home", { start_date: "2023-10-01", commitment_end: "2033-10-01" },
    { verdict: "not_yet", noticeFrom: "2028-10-01", end: "2029-10-01" }],
  ["IT", "a five-year policy binds to its end", "insurance_home", { start_date: "2023-10-01", commitment_end: "2028-10-01", notice_period_days: 30 },
    { by: "it_insurance_renewal", end: "2028-10-01", deadline: "2028-09-01" }],
  ["IT", "power at a fixed price may carry a fee", "energy", { commitment_end: "2027-01-01", exit_fee: 80 },
    { end: "2026-07-10", feeMinor: 8000, freeFrom: "2027-01-01", notes: ["unconfirmed"] }],
  ["IT", "and none once that price has run out", "energy", { commitment_end: "2026-01-01", exit_fee: 80 }, { verdict: "now", feeMinor: 0 }],
  ["IT", "a gym follows its contract", "membership", GYM, { by: "it_service", end: "2027-02-01", deadline: "2027-01-02" }],
  ["IT", "an online sale can be undone", "streaming", { start_date: "2026-06-01", sold_at_distance: true }, { verdict: "now", deadline: "2026-06-15" }],
  ["DE", "a contract since March 2022 is open after its term", "membership", { ...GYM, notice_period_days: 90 }, { verdict: "now", end: "2026-07-10" }],
  ["DE", "an older one renews, on three months' notice", "membership", { start_date: "2022-02-28", renewal: "2027-02-28" },
    { by: "de_contract_before_2022", end: "2027-02-28", deadline: "2026-11-27" }],
  ["DE", "which of the two is not guessed", "membership", { renewal: "2027-02-28" }, { verdict: "unknown", end: null, missing: ["start_date"] }],
  ["DE", "a phone binds for its first term", "telecom", PHONE, { verdict: "later", end: "2027-03-10", deadline: "2027-02-09" }],
  ["DE", "and is then open, however old", "telecom", { start_date: "2018-01-01" }, { verdict: "now", end: "2026-07-10" }],
  ["DE", "insurance is left at renewal", "insurance_car", { renewal: "2027-01-01", notice_period_days: 32 }, { end: "2027-01-01", deadline: "2026-11-30" }],
  ["DE", "a five-year policy can end with its third year", "insurance_home", { start_date: "2024-04-01", commitment_end: "2029-04-01" },
    { end: "2027-04-01", deadline: "2026-12-31" }],
  ["GB", "an online sale has 14 days", "streaming", { start_date: "2026-06-01", sold_at_distance: true }, { verdict: "now", deadline: "2026-06-15" }],
  ["GB", "insurance has 14, however it was sold", "insurance_car", { start_date: "2026-06-01" }, { verdict: "now", deadline: "2026-06-15" }],
  ["GB", "life cover has 30", "insurance_life", { start_date: "2026-05-20" }, { verdict: "now", deadline: "2026-06-19" }],
  ["GB", "a fixed tariff is free to leave in its last 49 days", "energy", { commitment_end: "2026-08-31", exit_fee: 75 },
    { currency: "GBP", feeMinor: 7500, freeFrom: "2026-07-13" }],
  ["US", "a subscription follows its contract", "membership", { commitment_end: "2026-01-01", notice_period_days: 30 }, { verdict: "now", end: "2026-07-10" }],
])("%s: %s", (country, _, kind, stated, expected) => {
  expect(termsOf(country, kind, stated)).toMatchObject(expected);
});

test.each([
  ["unknown_country", null, "telecom", "2026-06-10"],
  ["unsupported_country", "ES", "telecom", "2026-06-10"],
  ["unsupported_kind", "US", "energy", "2026-06-10"],
  ["unsupported_year", "FR", "telecom", "2028-01-01"],
  ["unsupported_year", "FR", "insurance_borrower", "2021-06-10"],
])("%s borrows no rule (%s %s %s)", (verdict, country, kind, today) => {
  expect(termsOf(country, kind, {}, today)).toMatchObject({ verdict, canCancelNow: null, end: null, rule: null });
});

test("in the year after the rules were checked, none counts as confirmed", () => {
  expect(termsOf("FR", "energy", {}, "2027-01-04")).toMatchObject({
    rule: { confirmed: false },
    notes: ["not_rechecked"],
  });
});

test("whatever is known, no date is past, no deadline follows its end, and a doubt names what is missing", () => {
  const maybe = (values) => fc.option(values, { nil: undefined });
  const day = (min, max) => maybe(fc.integer({ min, max }).map((offset) => addDays("2026-06-10", offset)));
  const stated = fc.record({
    start_date: day(-2500, 20),
    renewal: day(-500, 500),
    commitment_end: day(-500, 2500),
    reminder_sent: fc.oneof(day(-400, 0), fc.constant("never")),
    notice_period_days: maybe(fc.nat(120)),
    sold_at_distance: maybe(fc.boolean()),
  });
  const cases = [fc.constantFrom(...Object.keys(COUNTRIES)), fc.constantFrom(...KINDS), stated];
  const holds = (country, kind, facts) => {
    const { rule, end, deadline, canCancelNow, missing } = termsOf(country, kind, facts);
    if (!rule) return;
    expect(rule.id.slice(0, 2)).toBe(country.toLowerCase());
    expect([end, deadline].filter((date) => date !== null && date < "2026-06-10")).toEqual([]);
    if (end && deadline && !/withdrawal|reminder/.test(rule.id)) expect(deadline <= end).toBe(true);
    if (canCancelNow === null || end === null) expect(missing).not.toEqual([]);
  };
  fc.assert(fc.property(...cases, holds), { seed: 1, numRuns: 1000 });
});
