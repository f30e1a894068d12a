import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { knownFault } from "../../shared/base/errors/storage-faults.ts";
import { causesOf, userError } from "../../shared/base/errors/user-error.ts";
import type { ErrorBody } from "../api-types.ts";
import { appOf } from "../words.ts";

// Any other `UserError` is the caller's to mend, and gets 400.
const STATUS_BY_CODE: Record<string, ContentfulStatusCode> = {
  unauthorized: 401,
  insufficient_scope: 403,
  foreign_host: 403,
  foreign_origin: 403,
  terminal_only: 403,
  unknown_route: 404,
  unknown_proposal: 404,
  unknown_tool: 404,
  unknown_job: 404,
  unknown_insight: 404,
  coach_busy: 409,
  proposal_closed: 409,
  proposal_stale: 409,
  body_too_large: 413,
  too_many_requests: 429,
  failed: 500,
  withheld: 500,
  bad_database: 503,
  household_unreadable: 503,
  ledger_busy: 503,
  no_model: 503,
  not_set_up: 503,
  unavailable: 503,
  disk_full: 507,
};

/** Turns anything thrown into `{ error: { code, message } }`. Only our own messages are passed on. */
export function answerError(error: Error, c: Context): Response {
  const { code, said } = knownFault(error) ?? userError("failed.request");
  const status = STATUS_BY_CODE[code] ?? 400;
  if (status === 500) console.error(causesOf(error).at(-1));
  if (status === 401 && !c.res.headers.has("www-authenticate"))
    c.header("www-authenticate", 'Bearer realm="household-coach"');
  return c.json({ error: { code, message: said.words(appOf(c)) } } satisfies ErrorBody, status);
}

export function noSuchRoute(c: Context): Response {
  return answerError(userError("unknown_route.api"), c);
}
