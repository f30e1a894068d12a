import { z } from "zod";
import { BUILT_IN_CATEGORIES, GROUPS } from "../../base/categories/tree.ts";
import { userError } from "../../base/errors/user-error.ts";
import { INSIGHT_KINDS } from "../../home/database/coach-tables.ts";
import { inertMarkdown } from "../../privacy/inert.ts";
import { tidyPseudonyms } from "../../privacy/pseudonym-forms.ts";
import { defineTool } from "../define-tool.ts";
import { findingId } from "../fields.ts";
import type { Fact } from "../tracing/facts.ts";
import { type Figure, traceFigures } from "../tracing/number-check.ts";
import { movedBy } from "../tracing/receipts/shown.ts";
import { withReceipts } from "../tracing/receipts/write.ts";

const finding = z.strictObject({
  label: z.string().min(1).max(120),
  value: z.number(),
  unit: z.string().max(12).optional(),
});

export const addInsight = defineTool({
  name: "add_insight",
  title: "Keep an insight",
  description:
    "Stores a finding for the user to come back to. It changes no fact. Use only figures and refs that tools gave you in this session: " +
    "other figures are shown with a warning.",
  writes: true,
  input: z.strictObject({
    kind: z.enum(INSIGHT_KINDS).default("finding"),
    title: z.string().min(1).max(160).overwrite(tidyPseudonyms),
    body: z.string().min(1).max(6000).overwrite(tidyPseudonyms).describe("Markdown"),
    findings: z.array(finding).max(20).default([]).describe("The figures that it rests on"),
    evidence: z.array(z.string().max(100)).max(30).default([]).describe("Refs and ids from results, or categories"),
  }),
  output: z.object({ id: findingId("cin"), unverified_numbers: z.array(z.number()) }),
  run: async (view, { kind, title, body, findings, evidence }, { inbox, session, shield, lens }) => {
    const unknown = evidence.findIndex(
      (ref) => !session.refs.has(ref) && !BUILT_IN_CATEGORIES.has(ref) && !GROUPS.includes(ref),
    );
    if (unknown >= 0) throw userError("unknown_evidence.ref", { index: unknown });
    const head = `${title}\n`;
    const traced = traceFigures(head + body, session, view.today);
    const stated = findings.map(({ value }) => figureOf(value, session.facts));
    const listed = withReceipts(view, session, stated);
    const unverified = [...listed, ...traced].filter(({ problem }) => problem);

    // The reply never says whether a name was found, or a model could test its guesses.
    const written = [title, body, ...findings.map(({ label }) => label)].join("\n");
    const masked = shield?.redactor.findPrivate(written).some(({ reason }) => reason !== "unknown") ?? false;
    const real = (text: string) => inertMarkdown(lens.realText(text));
    const unverifiedNumbers = [...new Set(unverified.map((figure) => figure.text))];
    const inBody = traced
      .filter(({ start }) => start >= head.length)
      .map((figure) => movedBy(real, body, { ...figure, start: figure.start - head.length }));
    const id = await inbox.storeInsight({
      kind,
      title: real(title),
      body: real(body),
      figures: withReceipts(view, session, inBody),
      findings: findings.map(({ label, value, unit }, index) => ({
        label: real(label),
        value,
        unit: unit && real(unit),
        receipt: listed[index]?.receipt,
      })),
      evidence,
      masked,
      unverifiedNumbers,
      suspicious: session.suspicious,
    });
    return { id, unverified_numbers: [...new Set(unverified.map(({ value }) => value))] };
  },
});

// A finding's value has no sentence around it to check, so any tool's number of the same size confirms it.
function figureOf(value: number, facts: readonly Fact[]): Figure {
  const text = String(value);
  const source = facts.find((fact) => Math.abs(fact.value) === Math.abs(value))?.source ?? null;
  return { text, start: 0, end: text.length, value, source, problem: source ? undefined : "untraced" };
}
