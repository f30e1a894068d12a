import { groupBy, sumBy } from "../../collections/group.ts";
import type { IsoDate } from "../../dates/dates.ts";
import { UserError } from "../../errors/user-error.ts";
import { loadSettings } from "../../household/load-settings.ts";
import { readerFor } from "../../importing/read-and-place.ts";
import { currencyOfCountry } from "../../money/countries.ts";
import { type Currency, NO_CURRENCY } from "../../money/currency.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Statement } from "../../statements/statement.ts";
import { bytesOf } from "../upload.ts";
import { type Dropped, optionsOf } from "./take-file.ts";

/**
 * The currency for the files that name none, and the order in which to import them all. A new household's currency is
 * only this computer's, so what its other files name counts for more. Those in that currency then go first, because
 * the first account gives the household its own.
 */
export async function planDrop<Upload extends Dropped>(ports: Ports, files: Upload[], chosen: Currency | undefined) {
  const { currency, sources, today } = await loadSettings(ports);
  const fallback = chosen ?? currency ?? undefined;
  const isSettled = sources.currency === "declared" || sources.currency === "first_file";
  if (isSettled || files.length === 1) return { currency: fallback, queue: files };

  const named: { currency: Currency; rows: number }[][] = [];
  for (const upload of files) named.push(await currenciesIn(upload, fallback ?? NO_CURRENCY, today));
  const [commonest] = [...groupBy(named.flat(), (each) => each.currency)]
    .map(([code, group]) => ({ code, rows: sumBy(group, ({ rows }) => rows) }))
    .sort((a, b) => b.rows - a.rows);
  const main = chosen ?? commonest?.code ?? fallback;
  const foreign = files.filter((_, at) => (named[at]?.[0]?.currency ?? main) !== main);
  return { currency: main, queue: [...files.filter((upload) => !foreign.includes(upload)), ...foreign] };
}

async function currenciesIn(upload: Dropped, fallback: Currency, today: IsoDate) {
  try {
    const { statements } = await readerFor(bytesOf(upload.file), optionsOf(upload), { currency: fallback, today })();
    return statements.flatMap((statement) => {
      const currency = upload.answers.currency ?? currencyShownBy(statement);
      return currency ? { currency, rows: statement.rows.length } : [];
    });
  } catch (error) {
    // The import itself says what is wrong with the file.
    if (error instanceof UserError) return [];
    throw error;
  }
}

function currencyShownBy({ currency, currencyAssumed, account }: Statement): Currency | null {
  if (!currencyAssumed) return currency;
  const ibanCountry = /^([A-Z]{2})\d{2}[A-Z0-9]{11,30}$/.exec(account.number ?? "")?.[1];
  return ibanCountry ? currencyOfCountry(ibanCountry) : null;
}
