import { z } from "zod";
import { confirmSeries, dismissFinding, restoreFinding } from "../analysis/recurring/decide.ts";
import { SERIES_KINDS, type Series } from "../analysis/recurring/series.ts";
import { removeAlternative } from "../analysis/subscriptions/alternatives.ts";
import { adviceOn, letterFor } from "../analysis/subscriptions/cancellation/letter/letter.ts";
import { subjectCalled } from "../analysis/subscriptions/cancellation/subjects.ts";
import { cancellationTermsOf } from "../analysis/subscriptions/cancellation/terms.ts";
import { VERDICTS } from "../analysis/subscriptions/cancellation/wording.ts";
import { recordDecision, settleDecision } from "../analysis/subscriptions/decide.ts";
import { requireSubscription } from "../analysis/subscriptions/inventory.ts";
import { requireDraft, usageEdit } from "../analysis/subscriptions/record-usage.ts";
import { CADENCES } from "../base/dates/cadence.ts";
import { userError } from "../base/errors/user-error.ts";
import { rule } from "../base/messages/issues.ts";
import { DECISION_KINDS } from "../home/database/decision-kinds.ts";
import { USAGE_FREQUENCIES } from "../home/memory/schemas/contract.ts";
import { price } from "../tools/catalogue/subscriptions/parts.ts";
import { isoDate, ownWords } from "../tools/fields.ts";
import { invokeAsOwner } from "../tools/invoke.ts";
import { type ActionContext, defineAction } from "./define-action.ts";
import { editFile } from "./edit-file.ts";

const ref = z.string().min(1).describe("A ref or a name from coach subs list");
const seriesId = z.string().min(1).describe("A series' id, or the id of one of its transactions");
const typedPrice = z.union([price, z.string().regex(/^\d{1,9}(\.\d{1,3})?$/, rule("check.subs_price"))]).optional();

export const subscriptionActions = {
  read_letter: defineAction({
    input: z.strictObject({
      ref: ref.describe("A contract's id, or a recurring series'"),
      language: z.enum(["fr", "it", "de", "en"]).optional().describe("If not the country's"),
      holder: ref.optional().describe("The member who signs, if not the contract's holder"),
    }),
    async run({ ref, ...options }, { services }) {
      const view = await services.view();
      const terms = cancellationTermsOf(view, subjectCalled(view, ref));
      if (terms.verdict === "unknown_country" && !options.language)
        throw userError("unknown_country.letter", { why: VERDICTS.unknown_country });
      const letter = letterFor(view, terms, options);
      return { ...letter, advice: adviceOn(terms, letter) };
    },
  }),

  record_contact: defineAction({
    input: z.strictObject({
      address: z.array(z.string()).optional().describe("Each line in its own quotes"),
      email: z.string().optional().describe("Your email address"),
      phone: z.string().optional().describe("Your phone number"),
    }),
    terminalOnly: true,
    async run({ address, email, phone }, context) {
      const contact = { address: address?.join("\n"), email, phone };
      const given = Object.entries(contact).filter(([, text]) => text !== undefined);
      if (given.length === 0) throw userError("bad_arguments.contact_empty");
      if (email && !/^[^\s@]+@[^\s@]+$/.test(email)) throw userError("bad_arguments.contact_email");
      if (phone && !/\d/.test(phone)) throw userError("bad_arguments.contact_phone");
      const ops = given.map(([field, text]) => ({
        op: "set" as const,
        path: `contact.${field}`,
        value: text?.trim() || null,
      }));
      return editFile(context, "household.yaml", ops);
    },
  }),

  record_usage: defineAction({
    input: z.strictObject({
      ref,
      frequency: z.string().pipe(z.enum(USAGE_FREQUENCIES)).optional().describe(USAGE_FREQUENCIES.join(", ")),
      last_used: isoDate.nullish().describe("When it was last used"),
      note: ownWords(400).nullish().describe("Anything else about its use"),
    }),
    async run({ ref, ...usage }, context) {
      if (Object.keys(usage).length === 0) throw userError("bad_arguments.usage_empty");
      const { file, ops } = usageEdit(await context.services.view(), ref, usage);
      await editFile(context, file, ops);
      return { file, created: ops[0]?.op === "create", usage };
    },
  }),

  /** Gives the id of a subscription's contract, which is drafted from its payments if it has none. */
  draft_contract: defineAction({
    input: z.strictObject({ ref }),
    async run({ ref }, context) {
      const view = await context.services.view();
      const { contract, series } = requireSubscription(view, ref);
      if (contract) return { id: contract.id };
      const draft = requireDraft(view, series[0] as Series);
      await editFile(context, draft.file, [{ op: "create", value: draft.contract }]);
      return { id: draft.contract.id };
    },
  }),

  record_decision: defineAction({
    input: z.strictObject({
      ref,
      decision: z.enum(DECISION_KINDS),
      effective_date: isoDate.optional().describe("When it takes effect; today by default"),
      before: typedPrice.describe("The monthly cost before; from the payments by default"),
      after: typedPrice.describe("The monthly cost after a switch, a renegotiation or a downgrade"),
      note: ownWords(400).optional().describe("Anything to remember"),
    }),
    async run({ effective_date: effectiveOn, ...stated }, context) {
      const [before, after] = [stated.before, stated.after].map((cost) => (cost === undefined ? cost : Number(cost)));
      const own = { state: "confirmed", source: "user", suspicious: false } as const;
      const id = await recordDecision(context.services, { ...stated, before, after, effectiveOn, ...own });
      return decisionNumbered(context, id);
    },
  }),

  settle_decision: defineAction({
    input: z.strictObject({
      id: z.int().describe("From coach subs savings"),
      state: z.enum(["confirmed", "rejected"]),
    }),
    run: (args, { services }) => settleDecision(services, args.id, args.state).then(() => args),
  }),

  remove_offer: defineAction({
    input: z.strictObject({ id: z.int().describe("From coach subs list") }),
    run: ({ id }, { services }) => removeAlternative(services, id).then(() => ({ id })),
  }),

  confirm_series: defineAction({
    input: z.strictObject({
      id: seriesId,
      cadence: z.enum(CADENCES).optional().describe("How often it is paid"),
      kind: z.enum(SERIES_KINDS).optional().describe("What it is"),
      amount: z.union([price, z.string()]).optional().describe("The next payment's amount"),
      next_date: isoDate.optional().describe("The next payment's date"),
      ended: z.boolean().optional().describe("It was cancelled or paid off"),
    }),
    async run({ id: named, amount, next_date: nextDate, ...rest }, { services, app }) {
      const id = await confirmSeries(services, named, { ...rest, amount: amount?.toString(), nextDate });
      return { id, series: (await invokeAsOwner(services, "recurring", { id }, app)).series };
    },
  }),

  /** Takes a series' id, or a price change's. */
  dismiss_series: defineAction({
    input: z.strictObject({ id: seriesId }),
    run: async ({ id }, { services }) => ({ id: await dismissFinding(services, id), dismissed: true }),
  }),

  restore_series: defineAction({
    input: z.strictObject({ id: seriesId }),
    run: async ({ id }, { services }) => ({ id: await restoreFinding(services, id), dismissed: false }),
  }),
};

/** A confirmed or proposed decision, as `savings_tracker` gives it. */
export async function decisionNumbered({ services, app }: Pick<ActionContext, "services" | "app">, id: number) {
  const { decisions, proposed } = await invokeAsOwner(services, "savings_tracker", {}, app);
  const line = [...decisions, ...proposed].find((each) => each.id === id);
  if (!line) throw userError("unknown_decision.id", { id });
  return line;
}
