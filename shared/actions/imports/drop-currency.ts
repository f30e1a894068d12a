import { groupBy, sumBy } from "../../base/collections/group.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { currencyOfCountry } from "../../base/money/countries.ts";
import { type Currency, NO_CURRENCY } from "../../base/money/currency.ts";
import type { Statement } from "../../base/money/statement.ts";
import { localeOf } from "../../base/text/locale.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { readerFor } from "../../ledger/importing/read-and-place.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import { countryOfIban } from "../../ledger/settings/settings.ts";
import { readStatementFile } from "../../ledger/statements/read-file.ts";
import { bytesOf } from "../upload.ts";
import { optionsOf } from "./answers.ts";
import type { Dropped } from "./take-file.ts";

/**
 * The currency for the files that name none, and the order in which to import them all. A new household's currency is
 * only this computer's, so what its files show counts for more. Those in that currency then go first, because the
 * first account gives the household its own.
 */
export async function planDrop<Upload extends Dropped>(ports: Ports, files: Upload[], chosen: Currency | undefined) {
  const settings = await loadSettings(ports);
  const assumed = chosen ?? settings.currency ?? undefined;
  if (["declared", "first_file"].includes(settings.sources.currency)) return { currency: assumed, queue: files };

  const clues: Clue[][] = [];
  for (const upload of files) clues.push(await cluesIn(upload, { ...settings, currency: assumed ?? NO_CURRENCY }));
  const main = chosen ?? commonestIn(clues.flat()) ?? byDecimalMark(clues.flat(), settings.country) ?? assumed;
  const foreign = files.filter((_, at) => (clues[at]?.[0]?.currency ?? main) !== main);
  return { currency: main, queue: [...files.filter((upload) => !foreign.includes(upload)), ...foreign] };
}

/** What one statement shows of its currency. */
interface Clue extends Pick<Statement, "decimal"> {
  currency: Currency | null;
  rows: number;
}

async function cluesIn(upload: Dropped, household: Parameters<typeof readerFor>[2]): Promise<Clue[]> {
  try {
    const [bytes, options] = [bytesOf(upload.file), optionsOf(upload.file.name, upload.answers)];
    const { statements } = await readerFor((reading) => readStatementFile(bytes, reading), options, household)();
    return statements.map((statement) => ({
      currency: upload.answers.currency ?? currencyShownBy(statement),
      decimal: statement.decimal,
      rows: statement.rows.length,
    }));
  } catch (error) {
    // The import itself says what is wrong with the file.
    if (error instanceof UserError) return [];
    throw error;
  }
}

function commonestIn(clues: Clue[]): Currency | undefined {
  const votes = [...groupBy(clues, ({ currency }) => currency)].flatMap(([currency, group]) =>
    currency ? { currency, rows: sumBy(group, ({ rows }) => rows) } : [],
  );
  return votes.sort((a, b) => b.rows - a.rows)[0]?.currency;
}

/** Files with a decimal comma are from no bank of a country that writes a point. Most such files are in euros. */
function byDecimalMark(clues: Clue[], country: string | null): Currency | undefined {
  const writesPoint = country !== null && (0.5).toLocaleString(localeOf(country).numbers).includes(".");
  const commas = clues.filter(({ decimal }) => decimal === "comma").length;
  return writesPoint && commas * 2 > clues.length ? "EUR" : undefined;
}

function currencyShownBy({ currency, currencyAssumed, account }: Statement): Currency | null {
  if (!currencyAssumed) return currency;
  const ibanCountry = countryOfIban(account.number);
  return ibanCountry ? currencyOfCountry(ibanCountry) : null;
}
