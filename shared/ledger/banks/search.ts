import { userError } from "../../base/errors/user-error.ts";
import { fold } from "../../base/text/words.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { openService } from "./call.ts";
import { connectorNamed } from "./connectors/index.ts";

/** A country as the user typed it. */
export function parseCountry(text: string): string {
  if (/^[a-z]{2}$/i.test(text)) return text.toUpperCase();
  throw userError("bad_country.bank", { text });
}

/** The banks that a service reaches in a country, the household's unless given, whose names hold some words. */
export async function searchBanks(ports: Ports, provider: string, country?: string, words = ""): Promise<string[]> {
  const { title, banksIn } = connectorNamed(provider);
  if (!banksIn) throw userError("no_bank_list.service", { service: title });
  const service = await openService(ports);
  const where = country ?? service.country;
  if (!where) throw userError("bad_country.bank_needs_one");
  const names = await banksIn(service, parseCountry(where)).catch((error) => {
    throw service.explain(error);
  });
  return [...new Set(names)].filter((name) => fold(name).includes(fold(words))).sort((a, b) => a.localeCompare(b));
}
