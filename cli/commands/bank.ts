import { type Command, Option } from "commander";
import { bankActions } from "../../shared/actions/banks.ts";
import { finish, link, renew } from "../banks/linking.ts";
import { list, map, sync } from "../banks/managing.ts";
import { defineChange } from "../change.ts";
import { addExamples } from "../flags.ts";
import { print } from "../output.ts";

const LINK = "its number or name, from `coach bank list`";
const TOKEN = "SimpleFIN's setup token; better typed unseen or piped in";
const LINK_EXAMPLES = ["simplefin < token.txt", "plaid", "enable-banking --bank Nordea --country FI"];

const search = defineChange({
  command: "search [words]",
  summary: "List the banks that Enable Banking reaches",
  example: "sparkasse --country DE",
  action: bankActions.search_banks,
  flags: { provider: false },
  args: () => ({ provider: "enable-banking" }),
  print: (names) => print(names.join("\n") || "No bank matches."),
});

const unlink = defineChange({
  command: "unlink <link>",
  summary: "Revoke a link's access; its transactions stay",
  example: "1",
  action: bankActions.unlink_bank,
  print: ({ label, todo }) =>
    print(`${label} is unlinked, and its transactions stay. ${todo ?? "No access is left at the service."}`),
});

export default function addBankCommands(program: Command): void {
  const bank = addExamples(program.command("bank"), ...LINK_EXAMPLES.map((each) => `link ${each}`));
  const command = (parent: Command, name: string, description: string, ...examples: string[]) =>
    addExamples(parent.command(name).description(description).option("--json", "print JSON"), ...examples);

  command(bank, "link", "Link a bank, and sync it", ...LINK_EXAMPLES)
    .argument("<service>", "simplefin, plaid or enable-banking")
    .option("--token <token>", TOKEN)
    .option("--bank <name>", "for Enable Banking: the name from `coach bank search`")
    .option("--country <code>", "the bank's country, if it is not the household's")
    .option("--business", "for Enable Banking: sign in as a business")
    .action(link);
  search(bank);
  command(bank, "finish", "Complete a link after the bank's page, and sync it", "'https://localhost/?state=…&code=…'")
    .argument("[address]", "where the bank sent your browser; Plaid needs none")
    .action(finish);
  command(bank, "list", "Show the links, their state and their accounts", "").action(list);
  for (const parent of [bank, program]) {
    command(parent, "sync", "Fetch new transactions from the linked banks", "")
      .argument("[link]", `only this one: ${LINK}`)
      .action(sync);
  }
  command(bank, "map", "Say where a bank's account goes, and sync it", "3 Checking")
    .argument("<number>", "the bank's account, from `coach bank list`")
    .argument("[account]", "one of your accounts")
    .addOption(new Option("--new", "a new account").conflicts("ignore"))
    .option("--ignore", "do not sync it")
    .action(map);
  command(bank, "reconsent", "Give a link's consent again, and sync it", "1")
    .argument("<link>", LINK)
    .option("--token <token>", TOKEN)
    .action(renew);
  unlink(bank);
}
