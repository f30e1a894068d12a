import { causesOf, messageOf, UserError, userError } from "../../base/errors/user-error.ts";
import { type Message, message } from "../../base/messages/message.ts";
import type { Config } from "../../home/config/config.ts";
import { egress } from "../../home/ports/egress.ts";
import type { Fetch } from "../../home/ports/ports.ts";
import { MAX_ECB_BYTES, readEcbFile } from "./ecb-file.ts";
import type { EcbRate } from "./rates.ts";

const FILES = { daily: "eurofxref-daily.xml", "90d": "eurofxref-hist-90d.xml", all: "eurofxref-hist.xml" };
const TIMEOUT_MS = 120_000;

/** The days of the 90-day file, less those that a transaction may have to look back. */
export const REACH_OF_90_DAY_FILE = 80;

/** How far back one of the ECB's files goes. */
export type EcbRange = keyof typeof FILES;

/** Downloads one of the ECB's files. The request says nothing of the household, not even its currencies. */
export async function fetchEcbRates(fetch: Fetch, config: Config, range: EcbRange): Promise<EcbRate[]> {
  const base = config.rates.ecb_base_url;
  const address = `${base}${base.endsWith("/") ? "" : "/"}${FILES[range]}`;
  try {
    const response = await egress(fetch, config)(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return readEcbFile(await bodyOf(response, address), address);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = messageOf(causesOf(error).findLast((each) => each.message !== "") ?? error);
    throw userError("rates_unavailable.fetch", { address, cause });
  }
}

async function bodyOf(response: Response, address: string): Promise<Uint8Array> {
  const failure = (cause: Message) => userError("rates_unavailable.fetch", { address, cause });
  if (!response.ok) {
    await response.body?.cancel();
    throw failure(message("rates.status", { status: response.status }));
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_ECB_BYTES) throw failure(message("rates.too_large", { most: MAX_ECB_BYTES / 1e6 }));
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
