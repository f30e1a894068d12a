import { expect, test } from "vitest";
import { memoize } from "../../../shared/collections/memoize.ts";
import { generateDemo } from "../../../shared/demo/generate.ts";
import { storeDemo } from "../../../shared/demo/store.ts";
import { traceFigures } from "../../../shared/tracing/number-check.ts";
import { TEMPLATES } from "../../support/answer-templates.ts";
import { generateAnswer } from "../../support/generated-answers.ts";
import { household } from "../../support/household.ts";

const today = "2026-12-25";

/** A demo household that, for each answer, has a session with just the results of that answer's months. */
async function demoOf(country) {
  const home = await household({}, { env: { COACH_TODAY: today } });
  await storeDemo(home.services.db, generateDemo({ country, today }), new Date(0));
  const call = memoize(async (key) => {
    home.session.facts = [];
    const result = await home.modelTool(...JSON.parse(key));
    return { result, facts: home.session.facts };
  });
  const lookUp = async (months) => {
    const spending = months.map((month) => ["spending_by_category", { month }]);
    const calls = [];
    for (const one of [...spending, ["cashflow"], ["monthly_review", { month: months[0] }]])
      calls.push(await call(JSON.stringify(one)));
    home.session.facts = calls.flatMap(({ facts }) => facts);
    return new Map(months.map((month, index) => [month, calls[index].result]));
  };
  return { session: home.session, lookUp };
}

/** The wrong and the right figures of 200 answers, each with what the check made of it. */
async function checkAnswers(set, demos) {
  const [wrong, right] = [[], []];
  for (let index = 0; index < 200; index++) {
    const locale = ["en", "fr", "de"][index % 3];
    const { session, lookUp } = locale === "en" ? demos.US : demos.FR;
    const { text, figures } = await generateAnswer(
      `${set.toLowerCase()} ${index}`,
      locale,
      TEMPLATES[set][locale],
      lookUp,
    );
    const traced = traceFigures(text, session, today);
    for (const { start, end, fault } of figures) {
      const found = traced.find((figure) => figure.start >= start && figure.end <= end);
      (fault ? wrong : right).push({ text, fault, found });
    }
  }
  return { wrong, right };
}

test("on 200 answers from each set of templates, 97% of wrong figures are flagged, and at most 2% of right ones", async () => {
  const demos = { US: await demoOf("US"), FR: await demoOf("FR") };
  for (const set of Object.keys(TEMPLATES)) {
    const { wrong, right } = await checkAnswers(set, demos);
    const missed = wrong.filter(({ found }) => !found?.problem);
    const alarms = right.filter(({ found }) => !found || found.problem);
    expect(Math.min(wrong.length, right.length)).toBeGreaterThan(300);
    expect.soft(missed.length / wrong.length, JSON.stringify(missed)).toBeLessThanOrEqual(0.03);
    expect.soft(alarms.length / right.length, JSON.stringify(alarms)).toBeLessThanOrEqual(0.02);
  }
}, 120_000);
