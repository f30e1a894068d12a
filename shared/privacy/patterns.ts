import { ACCOUNT_PURPOSES } from "../home/database/ledger-tables.ts";
import { ITEM_KINDS } from "../home/memory/items.ts";
import { SORTS } from "./pseudonym-forms.ts";

/** Things that are private by their shape, whoever they belong to, and the word that stands in for each. */
export const PRIVATE_SHAPES: readonly { label: string; pattern: RegExp }[] = [
  { label: "email", pattern: /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,8}/gu },
  {
    label: "iban",
    pattern:
      /(?<![a-z])[a-z]{2}\d{2}(?=(?: ?[a-z]){0,8} ?\d{2})(?:[a-z0-9]{11,30}|(?: [a-z0-9]{4}){2,7}(?: [a-z0-9]{1,3}\b)?)/gi,
  },
  {
    label: "path",
    pattern: /(?:\b[a-z]:\\|~\/|(?<![\p{L}\p{N}])\/(?:home|users|root|tmp|var|etc|opt|mnt|private)\/)\S+/giu,
  },
  { label: "key", pattern: /\b(?:sk|pk|hc)[-_][\w-]{16,}|\b(?=[\w-]{0,80}\d)(?=[\w-]{0,80}[a-z])[a-z0-9]{32,}\b/gi },
];

/** Phone, card and account numbers. Dates and amounts are left alone. */
export const LONG_NUMBER =
  /\+\d(?:[ .()-]{0,2}\d){7,14}|\b0\d(?:[ .-]\d{2}){4}\b|\(?\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\b\d{4}(?:[ -]\d{4}){2,}\b|\d{8,}/g;

/** Every pseudonym that the redactor makes. None holds a space, so text can be cut safely at any space. */
export const PSEUDONYM = new RegExp(
  [
    String.raw`\[(?:merchant:[a-z_]+\.[a-z_0-9]+|${SORTS.join("|")})\]-[0-9a-f]{8}`,
    String.raw`\b(?:account-(?:${ACCOUNT_PURPOSES.join("|")})|adult|kid|member|${ITEM_KINDS.join("|")})-\d+\b`,
    String.raw`\b(?:tag-|file-|[a-z_]+\.custom_)[0-9a-f]{8}\b`,
    String.raw`\b[a-z]{1,3}_[0-9a-f]{10}\b`,
  ].join("|"),
  "g",
);

/** What stands in for a term that has no pseudonym. */
export const STAND_IN =
  /\[(?:person|name|private|birth|place|employer|school|account|bank|contact|email|iban|path|key|number)\]/g;
