import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { UserError } from "../../shared/base/errors/user-error.ts";
import {
  isSecretName,
  packSecret,
  SECRET_FORM,
  SECRETS,
  type SecretName,
} from "../../shared/home/config/secret-names.ts";
import { print, printTable } from "../output.ts";
import { currentHome } from "../services.ts";

const secrets = () => import("../../memory-sync/secrets.ts");

export default function addSecretCommands(program: Command): void {
  const secret = program.command("secret").addHelpText("after", "\nExample:\n  coach secret set anthropic_api_key");

  secret
    .command("set")
    .description("Store a secret, typed unseen or piped in")
    .argument("<name>", Object.keys(SECRETS).join(", "), parseName)
    .argument("[value]", "better left out: a shell keeps its history")
    .addHelpText("after", "\nExample:\n  coach secret set anthropic_api_key < key.txt")
    .action(set);

  secret
    .command("list")
    .description("Show which secrets are set, never their values")
    .addHelpText("after", "\nExample:\n  coach secret list")
    .action(list);

  secret
    .command("delete")
    .description("Forget a secret")
    .argument("<name>", Object.keys(SECRETS).join(", "), parseName)
    .addHelpText("after", "\nExample:\n  coach secret delete anthropic_api_key")
    .action(async (name: SecretName) => {
      await (await secrets()).writeSecret(await currentHome(), name, null);
      print(`${name} is deleted.`);
    });
}

async function set(name: SecretName, given: string | undefined): Promise<void> {
  const value = packSecret(given ?? (await readValue(name)));
  if (!SECRET_FORM.test(value)) {
    throw new UserError(
      "bad_secret",
      `Nothing was stored: ${name} must be one word of plain characters. Type it, or pipe it in.`,
    );
  }
  const { openSecretStore } = await secrets();
  const { storeSecret } = await import("../../memory-sync/addressed-keys.ts");
  const home = await currentHome();
  const address = await storeSecret(home, name, value);
  const { kind } = await openSecretStore(home);
  print(
    `${name} is stored in ${kind === "keychain" ? "the keychain" : "secrets.json, which only you can read, as this home has no keychain"}.`,
  );
  if (address) print(`It is sent only to ${address}. For another address, set that first, then store the key again.`);
}

async function list(): Promise<void> {
  const { readSecret } = await secrets();
  const home = await currentHome();
  const rows = await Promise.all(
    Object.entries(SECRETS).map(async ([name, use]) => ({ name, use, isSet: (await readSecret(home, name)) !== null })),
  );
  printTable(rows, [
    ["Secret", ({ name }) => name],
    ["Set", ({ isSet }) => (isSet ? "yes" : "no")],
    ["Use", ({ use }) => use],
  ]);
}

async function readValue(name: string): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  const { password } = await import("@clack/prompts");
  const typed = await password({ message: name });
  return typeof typed === "string" ? typed : "";
}

// What was typed is not repeated: it may be the secret itself, in the wrong place.
function parseName(name: string): SecretName {
  if (isSecretName(name)) return name;
  throw new UserError("unknown_secret", `That is not a secret's name. Use one of: ${Object.keys(SECRETS).join(", ")}.`);
}
