import { t } from "../../messages/text.ts";

/** The signs that a bank's file may give to money going out. */
export const SIGNS = [
  ["negative", t("accounts.sign.negative")],
  ["positive", t("accounts.sign.positive")],
] as const;
