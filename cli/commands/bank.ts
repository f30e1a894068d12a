import { type Command, Option } from "commander";

const linking = () => import("../banks/linking.ts");
const managing = () => import("../banks/managing.ts");

const LINK = "its number or name, from `coach bank list`";
const TOKEN = "SimpleFIN's setup token; better typed unseen or piped in";

const LINK_EXAMPLES = `
Examples:
  coach bank link simplefin < token.txt
  coach bank link plaid
  coach bank link enable-banking --bank Nordea --country FI`;

export default function addBankCommands(program: Command): void {
  const bank = program.command("bank").addHelpText("after", LINK_EXAMPLES);
  const command = (parent: Command, name: string, description: string, example: string) =>
    parent.command(name).description(description).option("--json", "print JSON").addHelpText("after", example);

  command(bank, "link", "Link a bank, and sync it", LINK_EXAMPLES)
    .argument("<service>", "simplefin, plaid or enable-banking")
    .option("--token <token>", TOKEN)
    .option("--bank <name>", "for Enable Banking: the name from `coach bank search`")
    .option("--country <code>", "the bank's country, if it is not the household's")
    .option("--business", "for Enable Banking: sign in as a business")
    .action(async (service, flags) => (await linking()).link(service, flags));

  command(bank, "search", "List the banks that Enable Banking reaches", exampleOf("bank search sparkasse --country DE"))
    .argument("[words]", "part of a name")
    .option("--country <code>", "if it is not the household's")
    .action(async (words, flags) => (await managing()).search(words, flags));

  command(
    bank,
    "finish",
    "Complete a link after the bank's page, and sync it",
    exampleOf("bank finish 'https://localhost/?state=…&code=…'"),
  )
    .argument("[address]", "where the bank sent your browser; Plaid needs none")
    .action(async (address, flags) => (await linking()).finish(address, flags));

  command(bank, "list", "Show the links, their state and their accounts", exampleOf("bank list")).action(
    async (flags) => (await managing()).list(flags),
  );

  for (const [parent, typed] of [
    [bank, "bank sync"],
    [program, "sync"],
  ] as const) {
    command(parent, "sync", "Fetch new transactions from the linked banks", exampleOf(typed))
      .argument("[link]", `only this one: ${LINK}`)
      .action(async (link, flags) => (await managing()).sync(link, flags));
  }

  command(bank, "map", "Say where a bank's account goes, and sync it", exampleOf("bank map 3 Checking"))
    .argument("<number>", "the bank's account, from `coach bank list`")
    .argument("[account]", "one of your accounts")
    .addOption(new Option("--new", "a new account").conflicts("ignore"))
    .option("--ignore", "do not sync it")
    .action(async (id, account, flags) => (await managing()).map(id, account, flags));

  command(bank, "reconsent", "Give a link's consent again, and sync it", exampleOf("bank reconsent 1"))
    .argument("<link>", LINK)
    .option("--token <token>", TOKEN)
    .action(async (link, flags) => (await linking()).renew(link, flags));

  command(bank, "unlink", "Revoke a link's access; its transactions stay", exampleOf("bank unlink 1"))
    .argument("<link>", LINK)
    .option("--force", "forget it even if the service cannot be reached")
    .action(async (link, flags) => (await managing()).unlink(link, flags));
}

function exampleOf(typed: string): string {
  return `\nExample:\n  coach ${typed}`;
}
