import { UserError } from "../../base/errors/user-error.ts";
import { fold } from "../../base/text/words.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { openService } from "./call.ts";
import { connectorNamed } from "./connectors/index.ts";

/** A country as the user typed it. */
export function parseCountry(text: string): string {
  if (/^[a-z]{2}$/i.test(text)) return text.toUpperCase();
  throw new UserError("bad_country", `"${text}" is not a country. Use two letters, such as DE or US.`);
}

/** The banks that a service reaches in a country, the household's unless given, whose names hold some words. */
export async function searchBanks(ports: Ports, provider: string, country?: string, words = ""): Promise<string[]> {
  const { title, banksIn } = connectorNamed(provider);
  if (!banksIn) throw new UserError("no_bank_list", `With ${title}, you choose the bank on its own page.`);
  const service = await openService(ports);
  const where = country ?? service.country;
  if (!where) throw new UserError("bad_country", "Name a country: --country CODE.");
  const names = await banksIn(service, parseCountry(where)).catch((error) => {
    throw service.explain(error);
  });
  return [...new Set(names)].filter((name) => fold(name).includes(fold(words))).sort((a, b) => a.localeCompare(b));
}
