import { z } from "zod";
import { CAVEATS } from "../../../analysis/subscriptions/wording.ts";
import { defineTool } from "../../define-tool.ts";
import * as field from "../../fields.ts";
import { offer, offerLine, price, sourceOf } from "./parts.ts";

export const alternativesRecord = defineTool({
  name: "alternatives_record",
  title: "Record an offer",
  description:
    "Stores one offer that could replace a subscription, with the public page and the day on which its price was " +
    "read, and works out the saving. Never record a price from memory.",
  writes: true,
  input: z.strictObject({
    ref: field.subscriptionRef.describe("The subscription's ref, or a series' id"),
    provider: field.ownWords(80).describe("Who makes the offer"),
    offer_name: field.ownWords(120).describe("What they call it"),
    monthly_price: price.positive().describe("Its price a month"),
    source_url: field.ownWords(500).describe("The public https page that states the price"),
    retrieved_at: field.isoDate.describe("The day on which the price was read"),
    switching_costs: price.default(0).describe("Fees paid once to leave and to join"),
    currency: field.currencyCode.optional().describe("It must be the subscription's"),
    note: field.ownWords(400).optional().describe("Conditions, for the user to read"),
  }),
  output: offer.extend({ caveat: field.wording }),
  async run(_household, args, context) {
    const stored = await context.inbox.recordOffer({
      ref: args.ref,
      provider: args.provider,
      offerName: args.offer_name,
      monthlyPrice: args.monthly_price,
      switchingCosts: args.switching_costs,
      currency: args.currency,
      sourceUrl: args.source_url,
      retrievedOn: args.retrieved_at,
      source: sourceOf(context),
      note: args.note,
    });
    return { ...offerLine(stored), caveat: CAVEATS.estimate };
  },
});
