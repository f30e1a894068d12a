import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { UserError, userError } from "../../../base/errors/user-error.ts";
import type { Message } from "../../../base/messages/message.ts";
import type { MemoryChange } from "../change.ts";
import { type MemoryFiles, textOf } from "../files.ts";
import { planChange } from "../plan-change.ts";
import { type Draft, type Proposal, stateOf } from "./proposal.ts";

/** One field that a proposal would change. */
interface ReviewedField {
  path: string;
  before: unknown;
  after: unknown;
  /** The passage that the value was read from. */
  snippet: string | null;
}

/** A proposal held against the memory as it is now. Nothing here is stored: it is worked out anew each time. */
export interface Review extends Pick<Proposal, "id" | "created" | "file" | "reason" | "source" | "suspicious"> {
  /** `stale`: the file has changed since. `unusable`: the operations no longer apply, and `problem` says why. */
  status: "pending" | "stale" | "unusable";
  problem: Message | null;
  fields: ReviewedField[];
  diff: string;
  dropsComments: boolean;
  /**
   * The fingerprint of the file as this review shows it. Accepting must repeat it, so what is applied is what was read.
   */
  seen: string;
}

/** The open proposals, and the files that could not be taken for one. */
export interface ProposalList {
  proposals: Review[];
  skipped: { id: string; problem: Message }[];
}

/** What the person who accepts has agreed to. */
export interface Consent {
  seen: string;
  confirmedFields: string[];
  /** Accept although the file has changed since the proposal. */
  force?: boolean;
  dropComments?: boolean;
}

/** The change that a draft stands for. Lost comments are allowed here, and asked about at acceptance. */
export function changeOf({ file, ops, source, reason }: Draft): MemoryChange {
  return { edits: [{ file, ops }], source, reason, dropComments: true };
}

export function reviewProposal(proposal: Proposal, files: MemoryFiles, categories: ReadonlySet<string>): Review {
  const { id, created, file, reason, source, suspicious, evidence } = proposal;
  const seen = stateOf(files, file);
  const facts = { id, created, file, reason, source, suspicious, seen };
  const change = changeOf(proposal);

  const plan = attempt(() => planChange(files, change, categories));
  if (plan instanceof UserError)
    return { ...facts, status: "unusable", problem: plan.said, fields: [], diff: "", dropsComments: false };
  const after = plan.writes[file] ?? textOf(files, file);
  return {
    ...facts,
    status: seen === proposal.base ? "pending" : "stale",
    problem: null,
    fields: plan.fields.map(({ path, before, after }) => ({
      path,
      before: before ?? null,
      after: after ?? null,
      snippet: Object.hasOwn(evidence, path) ? (evidence[path] ?? null) : null,
    })),
    diff: createTwoFilesPatch(file, file, textOf(files, file), after, undefined, undefined, {
      headerOptions: FILE_HEADERS_ONLY,
    }),
    dropsComments:
      attempt(() => planChange(files, { ...change, dropComments: false }, categories)) instanceof UserError,
  };
}

/** Refuses an acceptance that does not cover all that the review shows. */
export function checkConsent(review: Review, consent: Consent): void {
  const { id, file } = review;
  if (review.status === "unusable") throw userError("proposal_unusable.accept", { id, problem: review.problem ?? "" });
  if (review.seen !== consent.seen) throw userError("proposal_stale.while_reading", { id, file });
  if (review.status === "stale" && !consent.force) throw userError("proposal_stale.since_made", { id, file });
  if (review.dropsComments && !consent.dropComments) throw userError("lost_comment.proposal", { id });
  const unconfirmed = review.suspicious
    ? review.fields.filter(({ path }) => !consent.confirmedFields.includes(path))
    : [];
  const paths = unconfirmed.map(({ path }) => path).join(", ");
  if (unconfirmed.length > 0) throw userError("fields_unconfirmed.proposal", { id, paths });
}

function attempt<Result>(work: () => Result): Result | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
