import { text } from "node:stream/consumers";
import { password } from "@clack/prompts";
import type { Command } from "commander";
import { storeSecret } from "../../memory-sync/addressed-keys.ts";
import { openSecretStore, readSecret } from "../../memory-sync/secrets.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import {
  isSecretName,
  packSecret,
  SECRET_FORM,
  SECRETS,
  type SecretName,
} from "../../shared/home/config/secret-names.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printTable } from "../output.ts";
import { currentHome } from "../services.ts";

const NAMES = Object.keys(SECRETS).join(", ");

// These commands run no action: an action opens the ledger, which may need the secret that is being set.
export default function addSecretCommands(program: Command): void {
  const secret = addExamples(program.command("secret"), "set anthropic_api_key");
  addSubcommand(secret, "set", "Store a secret, typed unseen or piped in", "anthropic_api_key < key.txt")
    .argument("<name>", NAMES, parseName)
    .argument("[value]", "better left out: a shell keeps its history")
    .action(set);
  addSubcommand(secret, "list", "Show which secrets are set, never their values").action(list);
  addSubcommand(secret, "delete", "Forget a secret", "anthropic_api_key")
    .argument("<name>", NAMES, parseName)
    .action(async (name: SecretName) => {
      await storeSecret(await currentHome(), name, null);
      print(`${name} is deleted.`);
    });
}

async function set(name: SecretName, given: string | undefined): Promise<void> {
  const value = packSecret(given ?? (await readValue(name)));
  if (!SECRET_FORM.test(value)) throw userError("bad_secret.typed", { name });

  const home = await currentHome();
  const address = await storeSecret(home, name, value);
  const { kind } = await openSecretStore(home);
  print(
    `${name} is stored in ${kind === "keychain" ? "the keychain" : "secrets.json, which only you can read, as this home has no keychain"}.`,
  );
  if (address) print(`It is sent only to ${address}. For another address, set that first, then store the key again.`);
}

async function list(): Promise<void> {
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

  const typed = await password({ message: name });
  return typeof typed === "string" ? typed : "";
}

// What was typed is not repeated: it may be the secret itself, in the wrong place.
function parseName(name: string): SecretName {
  if (isSecretName(name)) return name;
  throw userError("unknown_secret.name", { names: NAMES });
}
