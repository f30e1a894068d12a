import { Info } from "lucide-react";
import { Link } from "wouter";
import type { ToolResult } from "../../functions/api-types.ts";
import { t } from "../messages/text.ts";
import styles from "./notes.module.css";

type Warning = ToolResult<"coverage">["warnings"][number];
type Code = Warning["code"];

const REMEDIES: [to: string, text: string, codes: Code[]][] = [
  [
    "/settings/imports",
    t("wealth.notes.add_files"),
    ["no_data", "not_covered", "stale_statements", "too_old_to_project"],
  ],
  [
    "/settings",
    t("wealth.notes.set_up_accounts"),
    ["unknown_balance", "stale_balance", "no_owner", "no_spendable_account", "card_days_assumed", "nothing_attributed"],
  ],
  ["/settings/general", t("wealth.notes.confirm"), ["settings_assumed"]],
  ["/settings/general", t("wealth.rates.title"), ["currencies_apart", "currencies_left_out"]],
  ["/household", t("wealth.notes.add_members"), ["no_members", "no_children"]],
];

const FEW = 2;

/** A tool's warnings, each with a link to its remedy. One for several accounts is said once; many are folded away. */
export function Notes({ warnings, except = [] }: { warnings: readonly Warning[]; except?: Code[] }) {
  const shown = warnings.filter(({ code }) => !except.includes(code));
  const codes = [...new Set(shown.map(({ code }) => code))];
  if (codes.length === 0) return null;
  const list = (
    <ul className={styles.notes} aria-label={t("wealth.notes.label")}>
      {codes.map((code) => (
        <Note key={code} code={code} alike={shown.filter((warning) => warning.code === code)} />
      ))}
    </ul>
  );
  if (codes.length <= FEW) return list;
  return (
    <details className={styles.folded}>
      <summary>{t("wealth.notes.folded", { count: codes.length })}</summary>
      {list}
    </details>
  );
}

function Note({ code, alike }: { code: Code; alike: Warning[] }) {
  const accounts = [...new Set(alike.flatMap(({ account }) => account ?? []))];
  const sentences = new Set(alike.flatMap(({ message, detail }) => (detail ? [message, detail] : message)));
  const remedy = REMEDIES.find(([, , codes]) => codes.includes(code));
  return (
    <li>
      <Info />
      <span>
        {accounts.length > 0 && <strong>{accounts.join(", ")}: </strong>}
        {[...sentences].join(" ")} {remedy && <Link href={remedy[0]}>{remedy[1]}</Link>}
      </span>
    </li>
  );
}
