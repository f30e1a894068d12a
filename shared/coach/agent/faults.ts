import { UserError } from "../../base/errors/user-error.ts";

/** A fault that may be gone on another try: a rate limit, a server's error, a cut stream. */
export class PassingFault extends UserError {
  /** How long the service asked us to wait. */
  readonly waitMs: number | undefined;

  constructor(code: string, message: string, waitMs?: number) {
    super(code, message);
    this.waitMs = waitMs;
  }
}

/** A request that a service will not take as it is. */
export class RefusedRequest extends UserError {
  /** The service's own words. */
  readonly quoted: string;

  constructor(message: string, said: string) {
    super("model_refused_request", message);
    this.quoted = said;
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
  name: string;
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
  const { name, addressSetting, secret } = service;
  const waitMs = /^\d+(\.\d+)?$/.test(retryAfter ?? "") ? Number(retryAfter) * 1000 : undefined;
  const said = String(error.message ?? "");
  if ([error.type, error.code].some((name) => SPENT.test(String(name))))
    return new UserError(
      "model_billing",
      `${name} says that your account has no credit left, or has reached its spending limit. Add credit or raise the limit there, then ask again.`,
    );
  if (status === 429)
    return new PassingFault("model_rate_limit", `${name}'s rate limit was reached. Ask again in a minute.`, waitMs);
  if (status >= 500 || status === 408 || status === 409) {
    return new PassingFault("model_failed", `${name} failed with status ${status}. Ask again in a moment.`, waitMs);
  }
  // These bodies can quote the key, so they are not repeated. Gemini refuses a key with a 400.
  if (status === 401 || (status === 400 && /valid API key|API key (not valid|expired)/i.test(said)))
    return new UserError(
      "wrong_key",
      `${name} refused the key.${secret ? ` Set a valid one: coach secret set ${secret}` : ""}`,
    );
  if (status === 402)
    return new UserError("model_billing", `${name} reports a billing problem. Settle it there, then ask again.`);
  if (/support tool use|does not support tools/i.test(said))
    return new RefusedRequest(`${name} says that this model cannot call tools. Choose one that can.`, said);
  const detail = said ? ` It said: ${said.slice(0, 300)}` : "";
  if (status === 404)
    return new UserError(
      "unknown_model",
      `${name} does not know the model. Check coach.model and ${addressSetting}.${detail}`,
    );
  return new RefusedRequest(
    `${name} refused the request with status ${status}. Check coach.model and ${addressSetting}.${detail}`,
    said,
  );
}

export function unreachable({ name, addressSetting }: Service): UserError {
  return new PassingFault(
    "model_unreachable",
    `${name} cannot be reached. Check that it is up, and ${addressSetting}.`,
  );
}

export function brokeOff(): UserError {
  return new PassingFault("model_interrupted", "The model's reply broke off. Ask again.");
}
