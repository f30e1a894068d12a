import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { planRounds } from "../../shared/coach/evaluation/plan.ts";
import { EVALUATION_DAY } from "../../shared/coach/evaluation/question.ts";
import { generateDemo } from "../../shared/ledger/demo/generate.ts";
import { API_KEY } from "../support/anthropic.ts";
import { trueMonths } from "../support/demo-truth.ts";
import { scratchHome } from "../support/home.ts";
import { LOOPBACK_BACKENDS, lastToolTexts } from "../support/models.ts";

const QUESTIONS = planRounds().flatMap(({ questions }) => questions);
const LONG = 180_000;

/** A model that finds its question word for word, calls the tool and reads the answer from the result. */
function diligent(request) {
  const asked = request.messages.find(({ role }) => role === "user").content;
  const { text, tool, args, answerIn } = QUESTIONS.find((question) => asked.includes(question.text));
  if (request.messages.at(-1).role !== "tool") return { tools: [[tool, args]] };
  const [result] = lastToolTexts(request);
  const answer = answerIn(JSON.parse(result, (_, value) => value?.untrusted_text ?? value));
  if (typeof answer === "string") return { text: `It is ${answer}.` };
  const [currency] = /USD|EUR/.exec(result);
  const locale = text.endsWith(" ?") ? "fr-FR" : "en-US";
  return { text: `${answer.toLocaleString(locale, { style: "currency", currency })}.` };
}

async function userWith(script, { key = API_KEY, config = "" } = {}) {
  const { start, settings } = LOOPBACK_BACKENDS["openai-compatible"];
  const model = Object.assign(await start(), { script });
  onTestFinished(model.close);
  const home = scratchHome();
  home.write("home/config.toml", `coach.backend = "openai-compatible"\n${settings(model.url)}\n${config}`);
  await home.run(["secret", "set", "openai_api_key"], { input: key });
  const temp = join(home.folder, "temp");
  mkdirSync(temp);
  const evaluate = (...flags) => home.run(["eval", ...flags], { env: { TMPDIR: temp, TEMP: temp } });
  const scratchHomes = () => readdirSync(temp).filter((name) => name.startsWith("coach-eval-"));
  return { ...home, model, temp, evaluate, scratchHomes };
}

test("a model that reads the tools gets all 40 right, and leaves only its usage behind", {
  timeout: LONG,
}, async () => {
  const user = await userWith(diligent);
  const { code, stdout, stderr } = await user.evaluate("--json");
  const report = JSON.parse(stdout);

  expect(report.questions.filter(({ outcome }) => outcome !== "right")).toEqual([]);
  expect({ code, ...report }).toMatchObject({ code: 0, asked: 40, right: 40, untraced_numbers: 0 });
  expect(stderr).toMatch(/^Asking some\/model at \S+ 40 questions.*\n.*costs money/);
  expect(stderr).not.toContain("Warning");
  const { rows } = generateDemo({ country: "US", today: EVALUATION_DAY });
  expect(report.questions[0].expected).toBe(trueMonths(rows).at(-2).spendingMinor / 100);

  // Two turns a question, at $0.0032 a turn.
  expect(report.usage.cost_usd).toBeCloseTo(0.256);
  expect(await user.json("usage")).toMatchObject([{ purpose: "eval", runs: 40, cost_usd: 0.256 }]);
  expect((await user.json("accounts")).accounts).toEqual([]);
  expect(user.scratchHomes()).toEqual([]);
});

test("a model that makes figures up gets none right, and one failure ends nothing", { timeout: LONG }, async () => {
  const onDisk = [];
  const user = await userWith((request) => {
    for (const root of user.scratchHomes())
      onDisk.push(...["config.toml", "secrets.json"].map((file) => readFileSync(join(user.temp, root, file), "utf8")));
    return JSON.stringify(request).includes(QUESTIONS[0].text) ? { status: 400 } : { text: "It is $7,654.32." };
  });
  const { code, stdout } = await user.evaluate("--limit", "3");
  expect(code).toBe(0);
  expect(stdout).toMatch(/Right answers +0 of 3 \(2 wrong, 1 failed\)\nUntraced numbers +2\n/);
  expect(onDisk.join()).toContain("some/model");
  expect(onDisk.join()).not.toContain(API_KEY);
});

test("a wrong key stops the run at once", { timeout: LONG }, async () => {
  const user = await userWith(diligent, { key: "not-the-key" });
  expect(await user.evaluate()).toMatchObject({ code: 1, stderr: expect.stringContaining("refused the key") });
  expect(user.model.raw).toHaveLength(1);
  expect(user.scratchHomes()).toEqual([]);
});

test("the monthly cap stops the run, and what was asked is reported", { timeout: LONG }, async () => {
  const user = await userWith(diligent, { config: "coach.monthly_cap_usd = 0.012" });
  const { code, stdout, stderr } = await user.evaluate("--json");
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 1, planned: 40, asked: 2, right: 2 });
  expect(stderr).toContain("coach.monthly_cap_usd");
});
