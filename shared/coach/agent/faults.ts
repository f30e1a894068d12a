import { UserError, userError } from "../../base/errors/user-error.ts";
import { type Message, message } from "../../base/messages/message.ts";

/** An error or a notice of a job. Its message is text once it has been worded for a caller. */
export interface Notice {
  code: string;
  message: Message | string;
}

/** The error that a job or a server has reported. */
export function errorOf({ code, message: text }: Notice): UserError {
  return new UserError(typeof text === "string" ? message("verbatim", { text }) : text, code);
}

/** A fault that may be gone on another try: a rate limit, a server's error, a cut stream. */
export class PassingFault extends UserError {
  /** How long the service asked us to wait. */
  readonly waitMs: number | undefined;

  constructor(said: Message, waitMs?: number) {
    super(said);
    this.waitMs = waitMs;
  }
}

/** A request that a service will not take as it is. */
export class RefusedRequest extends UserError {
  /** The service's own words. */
  readonly quoted: string;

  constructor(said: Message, quoted: string) {
    super(said);
    this.quoted = quoted;
  }
}

/** An error as a service words it. */
export interface ServiceError {
  message?: string;
  type?: string;
  code?: number | string | null;
}

/** A model service as messages name it, and the settings that they point to. */
export interface Service {
  name: string | Message;
  addressSetting: string;
  secret?: string;
}

// OpenAI sends these with a 429, though no wait will help. Its guide says to go by the code; the type is broader.
const SPENT = /^(insufficient_quota|credit_balance_exhausted|\w+_(spend|usage)_limit_exceeded)$/;

/** What an HTTP status of a model service means to the user. */
export function faultOfStatus(
  service: Service,
  status: number,
  error: ServiceError = {},
  retryAfter?: string | null,
): UserError {
  const { name, addressSetting, secret = "none" } = service;
  const waitMs = /^\d+(\.\d+)?$/.test(retryAfter ?? "") ? Number(retryAfter) * 1000 : undefined;
  const said = String(error.message ?? "");
  if ([error.type, error.code].some((id) => SPENT.test(String(id)))) return userError("model_billing.spent", { name });
  if (status === 429) return new PassingFault(message("model_rate_limit.reached", { name }), waitMs);
  if (status >= 500 || status === 408 || status === 409)
    return new PassingFault(message("model_failed.status", { name, status }), waitMs);
  // These bodies can quote the key, so they are not repeated. Gemini refuses a key with a 400.
  if (status === 401 || (status === 400 && /valid API key|API key (not valid|expired)/i.test(said)))
    return userError("wrong_key.model", { name, secret });
  if (status === 402) return userError("model_billing.problem", { name });
  if (/support tool use|does not support tools/i.test(said))
    return new RefusedRequest(message("model_refused_request.tools", { name }), said);
  const facts = { name, status, addressSetting, hasSaid: said !== "", said: said.slice(0, 300) };
  if (status === 404) return userError("unknown_model.service", facts);
  return new RefusedRequest(message("model_refused_request.status", facts), said);
}

export function unreachable({ name, addressSetting }: Service): UserError {
  return new PassingFault(message("model_unreachable.service", { name, addressSetting }));
}

export function brokeOff(): UserError {
  return new PassingFault(message("model_interrupted.reply"));
}
