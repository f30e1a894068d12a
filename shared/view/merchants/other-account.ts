import type { Recognition } from "./recognition.ts";

const ACCOUNT = new RegExp(
  [
    String.raw`\b[A-Z]{2}\d\d[A-Z\d]{11,30}\b`,
    // A bank's code and an account.
    String.raw`\b[A-Z]{2}/\d{6,16}\b`,
    String.raw`\b(?:to|from|acct|account|a/c|share|sav|savings|chk|checking) [x.*#]{0,12}\d{4,16}\b`,
  ].join("|"),
  "i",
);

/** The last digits of the account that a transfer names, when its words do not say who that is. */
export function otherAccountOf(description: string, { operation, merchant }: Recognition): string | undefined {
  const isTransfer = operation === "transfer" || operation === "own_transfer";
  return isTransfer && merchant.kind === "unknown" ? ACCOUNT.exec(description)?.[0].slice(-4) : undefined;
}

/** The same recognition, with a merchant of its own for that account. */
export function withOtherAccount(recognition: Recognition, digits: string): Recognition {
  const { key, name, kind } = recognition.merchant;
  return { ...recognition, merchant: { key: `${key} ${digits}`, name: `${name} …${digits}`, kind } };
}
