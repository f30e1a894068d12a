import { z } from "zod";
import { type CategoryId, UNCATEGORIZED } from "../../base/categories/tree.ts";
import type { Merchant } from "../../view/merchants/merchant.ts";
import { parseOr } from "../agent/backends/http.ts";
import { LABELS } from "./request.ts";

/** A model's opinion of a merchant. The category is null when it could not tell. */
export interface Label {
  merchant: Merchant;
  category: CategoryId | null;
  confidence: number;
}

const line = z.union([
  z.object({ id: z.int(), category: z.enum(LABELS), confidence: z.number().min(0).max(1) }),
  z
    .object({ id: z.int(), category: z.literal([null, UNCATEGORIZED]) })
    .transform(({ id }) => ({ id, category: null, confidence: 0 })),
]);

/** The valid labels in a reply, whatever surrounds them. A bad or cut line spoils no other; of two, the later holds. */
export function labelsIn(reply: string, merchants: Merchant[]): Label[] {
  const lines = [...reply.matchAll(/\{[^{}]*\}/g)].flatMap(([text]) => line.safeParse(parseOr(text, {})).data ?? []);
  const byId = new Map(lines.map(({ id, ...opinion }) => [id, opinion]));
  return merchants.flatMap((merchant, index) => {
    const opinion = byId.get(index + 1);
    return opinion ? { merchant, ...opinion } : [];
  });
}
