import { base64url, SignJWT } from "jose";
import { z } from "zod";
import { type UserError, userError } from "../../../base/errors/user-error.ts";
import { message } from "../../../base/messages/message.ts";
import { packSecret } from "../../../home/config/secret-names.ts";
import type { Service } from "../connector.ts";
import { type Answer, optionalText, send, under, understood } from "../wire.ts";

export const TITLE = "Enable Banking";

const CONSENT_IS_OVER = /^((EXPIRED|REVOKED|CLOSED)_SESSION|SESSION_DOES_NOT_EXIST|WRONG_SESSION_STATUS)$/;
// The second is the banks' own code, which some pass on.
const PERIOD_IS_REFUSED = /WRONG_TRANSACTIONS_PERIOD|PERIOD_INVALID/;
const TOKEN_SECONDS = 3600;
// A clock that runs a little ahead would make a token from the future.
const CLOCK_SLACK_SECONDS = 30;

const failure = z.object({
  error: optionalText,
  message: optionalText,
  detail: z
    .union([optionalText, z.object({ message: optionalText }).transform(({ message }) => message)])
    .catch(undefined),
});

interface Request {
  method?: "POST" | "DELETE";
  body?: object;
  query?: Record<string, string>;
  headers?: Record<string, string>;
}

/** Calls the API, and checks the shape of its answer. */
export type Api = <Shape extends z.ZodType>(path: string, shape: Shape, request?: Request) => Promise<z.output<Shape>>;

/** The API as the user's application, with one signed token for all calls. */
export async function openApi(service: Service): Promise<Api> {
  const token = await signToken(service);
  service.conceal(token);
  return async (path, shape, { method, body, query, headers } = {}) => {
    const url = under(service.config.banks.enable_banking_base_url, path);
    url.search = String(new URLSearchParams(query));
    const answer = await send(service, TITLE, url, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }), ...headers },
      body: body && JSON.stringify(body),
    });
    if (answer.ok) return understood(TITLE, shape, answer.json);
    throw faultOf(answer);
  };
}

function faultOf({ status, json, text: whole }: Answer): UserError {
  const { error = `HTTP ${status}`, message: said = "no", detail } = failure.safeParse(json).data ?? {};
  const words = [...new Set([said, detail ?? said])].join(": ");
  const text = message("bank.refusal", { service: TITLE, text: words, code: error });
  if (PERIOD_IS_REFUSED.test(whole)) return userError("bank_period.refused", { text });
  if (error === "REDIRECT_URI_NOT_ALLOWED") return userError("bank_return_url.refused", { text });
  if (error === "ASPSP_ERROR") return userError("bank_declined.refused", { text });
  if (error === "ASPSP_RATE_LIMIT_EXCEEDED") return userError("bank_limit.bank");
  return CONSENT_IS_OVER.test(error) ? userError("bank_consent.ended") : userError("bank_failed.other", { text });
}

async function signToken({ key, now }: Service): Promise<string> {
  const kid = await key("enable_banking_app_id");
  const issued = Math.floor(now().getTime() / 1000) - CLOCK_SLACK_SECONDS;
  const claims = { iss: "enablebanking.com", aud: "api.enablebanking.com", iat: issued, exp: issued + TOKEN_SECONDS };
  return new SignJWT(claims)
    .setProtectedHeader({ typ: "JWT", alg: "RS256", kid })
    .sign(await importKey(await key("enable_banking_key")));
}

async function importKey(text: string) {
  const algorithm = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
  const load = (der: Uint8Array) => crypto.subtle.importKey("pkcs8", new Uint8Array(der), algorithm, false, ["sign"]);
  try {
    const der = base64url.decode(packSecret(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    return await load(der).catch(() => load(asPkcs8(der)));
  } catch {
    throw userError("bad_key.enable_banking");
  }
}

// Older OpenSSL writes PKCS#1, which WebCrypto takes only inside PKCS#8's envelope.
function asPkcs8(pkcs1: Uint8Array): Uint8Array {
  const lengthOf = ({ length }: number[]) => [0x82, length >> 8, length & 0xff];
  const element = (tag: number, content: number[]) => [tag, ...lengthOf(content), ...content];
  const versionAndRsa = [2, 1, 0, 0x30, 13, 6, 9, 0x2a, 0x86, 0x48, 0x86, 0xf7, 13, 1, 1, 1, 5, 0];
  return Uint8Array.from(element(0x30, [...versionAndRsa, ...element(4, [...pkcs1])]));
}
