import { z } from "zod";
import { confirmSeries, dismissFinding, restoreFinding } from "../analysis/recurring/decide.ts";
import { SERIES_KINDS, type Series } from "../analysis/recurring/series.ts";
import { removeAlternative } from "../analysis/subscriptions/alternatives.ts";
import { letterFor } from "../analysis/subscriptions/cancellation/letter/letter.ts";
import { subjectCalled } from "../analysis/subscriptions/cancellation/subjects.ts";
import { cancellationTermsOf } from "../analysis/subscriptions/cancellation/terms.ts";
import { recordDecision, settleDecision } from "../analysis/subscriptions/decide.ts";
import { requireSubscription } from "../analysis/subscriptions/inventory.ts";
import { requireDraft, usageEdit } from "../analysis/subscriptions/record-usage.ts";
import { CADENCES } from "../base/dates/cadence.ts";
import { DECISION_KINDS } from "../home/database/decision-kinds.ts";
import { USAGE_FREQUENCIES } from "../home/memory/schemas/contract.ts";
import { price } from "../tools/catalogue/subscriptions/parts.ts";
import { isoDate, ownWords } from "../tools/fields.ts";
import { defineAction } from "./define-action.ts";
import { editFile } from "./edit-file.ts";

const ref = z.string().min(1);

export const subscriptionActions = {
  read_letter: defineAction({
    input: z.strictObject({ ref, language: z.enum(["fr", "it", "de", "en"]).optional(), holder: ref.optional() }),
    async run({ ref, ...options }, { services }) {
      const view = await services.view();
      return letterFor(view, cancellationTermsOf(view, subjectCalled(view, ref)), options);
    },
  }),

  record_usage: defineAction({
    input: z.strictObject({
      ref,
      frequency: z.enum(USAGE_FREQUENCIES),
      last_used: isoDate.nullish(),
      note: ownWords(400).nullish(),
    }),
    async run({ ref, ...usage }, context) {
      const { file, ops } = usageEdit(await context.services.view(), ref, usage);
      await editFile(context, file, ops);
      return {};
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
      effective_date: isoDate.optional(),
      before: price.optional(),
      after: price.optional(),
      note: ownWords(400).optional(),
    }),
    async run({ effective_date: effectiveOn, ...stated }, { services }) {
      const own = { state: "confirmed", source: "user", suspicious: false } as const;
      return { id: await recordDecision(services, { ...stated, effectiveOn, ...own }) };
    },
  }),

  settle_decision: defineAction({
    input: z.strictObject({ id: z.int(), state: z.enum(["confirmed", "rejected"]) }),
    run: ({ id, state }, { services }) => settleDecision(services, id, state).then(() => ({})),
  }),

  remove_offer: defineAction({
    input: z.strictObject({ id: z.int() }),
    run: ({ id }, { services }) => removeAlternative(services, id).then(() => ({})),
  }),

  confirm_series: defineAction({
    input: z.strictObject({
      id: ref,
      cadence: z.enum(CADENCES).optional(),
      kind: z.enum(SERIES_KINDS).optional(),
      amount: price.positive("Give more than zero").optional(),
      next_date: isoDate.optional(),
      ended: z.boolean().optional(),
    }),
    async run({ id, amount, next_date: nextDate, ...rest }, { services }) {
      return { id: await confirmSeries(services, id, { ...rest, amount: amount?.toString(), nextDate }) };
    },
  }),

  /** Takes a series' id, or a price change's. */
  dismiss_series: defineAction({
    input: z.strictObject({ id: ref }),
    run: async ({ id }, { services }) => ({ id: await dismissFinding(services, id) }),
  }),

  restore_series: defineAction({
    input: z.strictObject({ id: ref }),
    run: async ({ id }, { services }) => ({ id: await restoreFinding(services, id) }),
  }),
};
