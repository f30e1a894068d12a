import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { UserError } from "../../../base/errors/user-error.ts";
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
  problem: string | null;
  fields: ReviewedField[];
  diff: string;
  dropsComments: boolean;
  /** The file's state that this review shows. Acceptance names it, so that what is applied is what was read. */
  seen: string;
}

/** The open proposals, and the files that could not be taken for one. */
export interface ProposalList {
  proposals: Review[];
  skipped: { id: string; problem: string }[];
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
    return { ...facts, status: "unusable", problem: plan.message, fields: [], diff: "", dropsComments: false };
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
  const refuse = (code: string, cause: string) => new UserError(code, `${review.id} was not applied: ${cause}`);
  if (review.status === "unusable") throw refuse("proposal_unusable", review.problem ?? "");
  if (review.seen !== consent.seen)
    throw refuse("proposal_stale", `${review.file} changed while you were reading. Review it again.`);
  if (review.status === "stale" && !consent.force) {
    throw refuse(
      "proposal_stale",
      `${review.file} has changed since it was made. To apply it anyway, accept it at a terminal with --force.`,
    );
  }
  if (review.dropsComments && !consent.dropComments) {
    throw refuse(
      "lost_comment",
      "it would remove a comment. To allow that, accept it at a terminal with --drop-comments.",
    );
  }
  const unconfirmed = review.suspicious
    ? review.fields.filter(({ path }) => !consent.confirmedFields.includes(path))
    : [];
  if (unconfirmed.length > 0) {
    const paths = unconfirmed.map(({ path }) => path).join(", ");
    throw refuse(
      "fields_unconfirmed",
      `its author had read instruction-like text, so each field needs its own --confirm-field: ${paths}.`,
    );
  }
}

function attempt<Result>(work: () => Result): Result | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
