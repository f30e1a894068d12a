import type { Placed } from "./quantities.ts";
import type { Fact } from "./tracing/facts.ts";
import type { KeptCall } from "./tracing/receipts/receipt.ts";
import type { Written } from "./tracing/written.ts";

/** What one job or one client has been told so far. */
export interface Session {
  /** Calls beyond this are refused. */
  callsLeft: number;
  /** How many results have been recorded. */
  results: number;
  /** The numbers in the results, oldest first, to check an answer against. */
  facts: Fact[];
  /** The calls that those numbers came from, in real names. They are for receipts, and never go to a model. */
  calls: KeptCall[];
  /** The numbers that the user gave, where the question is known. */
  given: Written[];
  /** The references of transactions, series and other findings in the results. */
  refs: Set<string>;
  /** The ids of the proposals made. */
  proposals: string[];
  /** Set, and never cleared, once a result has held instruction-like text. */
  suspicious: boolean;
}

/** The most numbers, and the most references, that a session keeps. A token's session lasts as long as the server. */
export const REMEMBERED = 20_000;

const REMEMBERED_CALLS = 200;

const REFERENCE = /^[a-z]{1,3}_[0-9a-f]{10}$/;

export function newSession(callBudget = Number.POSITIVE_INFINITY): Session {
  return {
    callsLeft: callBudget,
    results: 0,
    facts: [],
    calls: [],
    given: [],
    refs: new Set(),
    proposals: [],
    suspicious: false,
  };
}

/** Notes the numbers and references of a call's result, and forgets the oldest if there are too many. */
export function recordResult(
  session: Session,
  call: Omit<KeptCall, "id"> & { id?: string },
  result: unknown,
  numbers: Placed[],
): void {
  session.results++;
  const { id = `call_${session.results}`, tool } = call;
  const facts = numbers.map(({ path, ...quantity }) => ({ ...quantity, source: { call: id, tool, path } }));
  session.facts = [...session.facts, ...facts].slice(-REMEMBERED);
  session.calls = [...session.calls, { ...call, id }].slice(-REMEMBERED_CALLS);
  recordRefs(session.refs, result);
  for (const oldest of session.refs) {
    if (session.refs.size <= REMEMBERED) break;
    session.refs.delete(oldest);
  }
}

function recordRefs(refs: Set<string>, value: unknown): void {
  if (typeof value === "object" && value !== null) for (const child of Object.values(value)) recordRefs(refs, child);
  if (typeof value !== "string" || !REFERENCE.test(value)) return;
  // Seen again, it becomes the newest.
  refs.delete(value);
  refs.add(value);
}
