import { z } from "zod";
import { ASKS, KINDS, kindOfQuestion, wordsForApp } from "../../analysis/questions/draft.ts";
import { requireQuestions } from "../../analysis/questions/edits.ts";
import { byStake } from "../../analysis/questions/generate.ts";
import { factsOf, MISSING_FIELDS, stakeOf } from "../../analysis/questions/restate.ts";
import { statusOf } from "../../home/memory/questions-view.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import {
  accountName,
  amount,
  currencyCode,
  findingId,
  freeText,
  isoDate,
  itemId,
  memberId,
  merchantName,
  ownerText,
  transactionRef,
} from "../fields.ts";
import { ownerOnly } from "../present.ts";
import { householdWarnings, warningList } from "../warnings.ts";

const about = z
  .object({
    merchant: merchantName,
    transaction: transactionRef.describe("The payment, or the newest of them"),
    series: findingId("rec"),
    account: accountName,
    member: memberId,
    liability: itemId("liability"),
    contract: itemId("contract"),
    asset: itemId("asset"),
    missing: z.array(z.enum(MISSING_FIELDS)),
    count: z.int(),
    counterparties: z.int(),
    date: isoDate,
    first: isoDate,
    last: isoDate,
  })
  .partial();

/** A question as a tool gives it. A generated sentence is for the owner; a model gets its facts. */
export const openQuestion = z.object({
  id: itemId("question"),
  kind: z.enum([...KINDS, "other", "written"]),
  asks: z.enum(Object.values(ASKS)).optional().describe("What a generated question asks"),
  about: about.optional().describe("What it asks about"),
  question: ownerText.optional(),
  text: freeText.optional().describe("A question in somebody's own words; null when it is withheld"),
  stake: amount.optional().describe("The money that hangs on the answer"),
  currency: currencyCode.optional(),
  created: isoDate.optional(),
});

// What the web app's page of questions needs of each.
const listed = z.object({
  id: itemId("question"),
  status: z.enum(["open", "answered", "dismissed"]),
  kind: z.enum(KINDS).optional(),
  question: ownerText,
  stored: ownerText.describe("The question as its file has it"),
  topic: ownerText.nullish(),
  context: ownerText.nullish(),
  answer: ownerText.nullish(),
  about,
  target: z.object({ file: ownerText, field: ownerText.nullish() }).nullish(),
});

export const openQuestions = defineTool({
  name: "open_questions",
  title: "Open questions",
  description:
    "What the household has yet to explain or fill in, the most money first. Ask the user these instead of guessing.",
  input: z.strictObject({
    limit: z.int().min(1).max(100).default(30),
    all: ownerOnly(z.boolean().optional()).describe("Also list every question, closed ones included"),
  }),
  output: z.object({
    open: z.int().describe("How many are open in all"),
    questions: z.array(openQuestion),
    all: ownerOnly(z.array(listed).optional()),
    warnings: warningList,
  }),
  run(household, { limit, all }) {
    const open = openQuestionsOf(household);
    const every = all ? requireQuestions(household.memory).toSorted(byStake) : undefined;
    return {
      open: open.length,
      questions: open.slice(0, limit),
      all: every?.map((each) => lineOf(household, each)),
      warnings: householdWarnings(household),
    };
  },
});

/** The open questions, the most money first. */
export function openQuestionsOf(household: HouseholdView): z.output<typeof openQuestion>[] {
  const open = household.memory.questions.filter((question) => statusOf(question) === "open");
  return open.sort(byStake).map((question) => restated(household, question));
}

function lineOf(household: HouseholdView, stored: Question): z.output<typeof listed> {
  const { id, context, answer, question, suggested_target: target } = stored;
  const facts = { status: statusOf(stored), kind: kindOfQuestion(stored), about: factsOf(household, stored) };
  return { id, context, answer, target, stored: question, ...facts, ...wordsForApp(household, stored) };
}

function restated(household: HouseholdView, stored: Question): z.output<typeof openQuestion> {
  const kind = kindOfQuestion(stored);
  const common = { id: stored.id, created: stored.created ?? undefined };
  const stake = stakeOf(household, stored);
  // A generated question that has lost its key may still quote a merchant, so its text stays for the owner only.
  if (!kind && stored.origin !== "generated") return { ...common, kind: "written", text: stored.question, ...stake };
  const facts = { asks: kind && ASKS[kind], about: factsOf(household, stored) };
  return { ...common, kind: kind ?? "other", question: stored.question, ...facts, ...stake };
}
