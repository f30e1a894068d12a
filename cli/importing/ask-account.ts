import { isCancel, select, text } from "@clack/prompts";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { AccountQuestion } from "../../shared/ledger/importing/account-question.ts";
import { printable } from "../output.ts";

const NEW_ACCOUNT = "";

/** Asks at the terminal which account a file is for. */
export async function askAccount(fileName: string, { candidates, suggestion }: AccountQuestion): Promise<string> {
  const output = process.stderr;
  const options = [
    ...candidates.map((name) => ({ value: name, label: name })),
    { value: NEW_ACCOUNT, label: "A new account" },
  ];
  const chosen = await select({ message: printable(`Which account is ${fileName} for?`), options, output });
  const name =
    chosen === NEW_ACCOUNT
      ? await text({ message: "What is it called?", placeholder: suggestion, defaultValue: suggestion, output })
      : chosen;
  if (isCancel(name)) throw userError("cancelled.import", { file: fileName });
  return name;
}
