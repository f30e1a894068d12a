import type { CategoryId } from "../../base/categories/tree.ts";
import type { Message } from "../../base/messages/message.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Annotation } from "../../home/memory/schemas/categorization.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Leg } from "../transfers/leg.ts";
import type { Reason } from "./reasons.ts";

/** One part of a split. */
export interface Part {
  amountMinor: Minor;
  category: CategoryId;
}

/** One opinion of a transaction's category. */
export interface Verdict {
  source: Reason;
  category: CategoryId;
  /** From 0 to 1. Under `SURE_ENOUGH` it is only a hint for review. */
  confidence: number;
  /** The text that it rests on. It may be the bank's, so it is for the owner only. */
  evidence?: string | Message;
  /** The row that it rests on: a correction, the other leg, the purchase refunded. */
  related?: Transaction;
}

/** A bank row with all that we understand of it. */
export interface Transaction extends Leg {
  /** Null when nothing was sure enough. For a split, the category of its largest part. */
  category: CategoryId | null;
  /** What decided the category. */
  verdict: Verdict | null;
  /** The user's split. The parts add up to the amount. */
  parts: readonly Part[] | null;
  /** The user's own, then those of its annotation. */
  tags: readonly string[];
  note: string | null;
  /** The first annotation of the memory that matches it. */
  annotation: Annotation | null;
  /** The id of the event that it belongs to. */
  event: string | null;
  /** The other leg, when this is a transfer between the household's own accounts. */
  transferWith: Transaction | null;
  /** What a transfer lost on its way, on the leg that sent it. Positive, or zero. */
  feeMinor: Minor;
  /** True when it brings pay on from the savings account where that landed, and so takes no savings back. */
  isPayPassedOn: boolean;
  /** The own account at the other end. It may be known even when the other leg is not in the ledger. */
  otherAccount: Account | null;
}
