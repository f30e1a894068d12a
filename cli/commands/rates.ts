import { type Command, Option } from "commander";
import { parseDate } from "../../shared/base/dates/dates.ts";
import { parseCurrency } from "../../shared/base/money/currency.ts";

// The actions live apart, so that `coach --help` does not load them.
const actions = () => import("./rates-actions.ts");

export default function addRateCommands(program: Command): void {
  const rates = program.command("rates").addHelpText("after", "\nExample:\n  coach rates fetch");
  const command = (name: string, description: string, example: string) =>
    rates
      .command(name, { isDefault: name === "list" })
      .description(description)
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  coach rates ${name} ${example}`);
  const day = (meaning: string) => new Option("--on <date>", meaning).argParser((text) => parseDate(text, "--on"));

  command("list", "Show the stored rates, and the transactions that still lack one", "--json").action(async (options) =>
    (await actions()).listRates(options),
  );

  command("fetch", "Download the European Central Bank's reference rates", "--range 90d")
    .addOption(
      new Option("--range <range>", "how far back; by default, as far as needed").choices(["daily", "90d", "all"]),
    )
    .action(async (options) => (await actions()).fetchRates(options));

  command("import", "Read a file of the ECB's reference rates: XML, CSV or zip", "eurofxref-hist.xml")
    .argument("<file>")
    .action(async (path, options) => (await actions()).importRates(path, options));

  command("set", "Type a rate: one FROM is worth RATE of TO. It wins over the ECB's", "USD EUR 0.93 --on 2026-11-01")
    .argument("<from>", "a currency", parseCurrency)
    .argument("<to>", "another currency", parseCurrency)
    .argument("<rate>", "a decimal number")
    .addOption(day("the first day on which it holds; today by default"))
    .action(async (base, quote, rate, options) => (await actions()).setRate({ base, quote, rate }, options));

  command("remove", "Remove a rate that you typed", "USD EUR --on 2026-11-01")
    .argument("<from>", "a currency", parseCurrency)
    .argument("<to>", "another currency", parseCurrency)
    .addOption(day("its day, if the pair has several"))
    .action(async (base, quote, options) => (await actions()).removeRate(base, quote, options));

  command("convert", "Convert an amount as the reports would", "100 USD GBP --on 2024-06-28")
    .argument("<amount>")
    .argument("<from>", "its currency", parseCurrency)
    .argument("<to>", "the currency wanted", parseCurrency)
    .addOption(day("the day of the rate; today by default"))
    .action(async (amount, from, to, options) => (await actions()).convertAmount(amount, from, to, options));
}
