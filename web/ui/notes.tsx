import { Info } from "lucide-react";
import { Link } from "wouter";
import type { ToolResult } from "../../functions/api-types.ts";
import { withoutCommands } from "../format/sentences.ts";
import styles from "./notes.module.css";

type Warning = ToolResult<"coverage">["warnings"][number];
type Code = Warning["code"];

// The tools' sentences are for a terminal or a model. Where leaving out the command is not enough, these stand in.
const REWORDED: Partial<Record<Code, string>> = {
  currencies_apart: "Amounts with no exchange rate are shown apart.",
  currencies_not_added: "Accounts in other currencies are projected apart.",
  period_not_over: "This period is not over yet.",
  settings_assumed: "Country, currency or time zone is assumed.",
  penalty_unknown: "The early repayment penalty is unknown. Ask the lender.",
  loan_account_unknown: "This loan names an account that is not a loan or a card, so the two are not linked.",
  loan_may_count_twice: "This loan account is like no recorded loan, so it counts as a debt of its own.",
  no_mortgage: "No running mortgage is recorded.",
  payoff_no_minimum: "A card with no minimum payment is taken to pay only its interest until its turn comes.",
  history_rebuilt: "Earlier months are estimates from transactions, loan schedules and dated values.",
};

const REMEDIES: [to: string, text: string, codes: Code[]][] = [
  ["/settings/imports", "Add files", ["no_data", "not_covered", "stale_statements", "too_old_to_project"]],
  [
    "/settings",
    "Set up accounts",
    ["unknown_balance", "stale_balance", "no_owner", "no_spendable_account", "card_days_assumed", "nothing_attributed"],
  ],
  ["/settings/general", "Confirm", ["settings_assumed"]],
  ["/settings/general", "Exchange rates", ["currencies_apart", "currencies_left_out"]],
  ["/household", "Add members", ["no_members", "no_children"]],
];

const FEW = 2;

/** What a result rests on. A warning that holds for several accounts is said once; many are folded away. */
export function Notes({ warnings, except = [] }: { warnings: readonly Warning[]; except?: Code[] }) {
  const shown = warnings.filter(({ code }) => !except.includes(code));
  const codes = [...new Set(shown.map(({ code }) => code))];
  if (codes.length === 0) return null;
  const list = (
    <ul className={styles.notes} aria-label="What these figures rest on">
      {codes.map((code) => (
        <Note key={code} code={code} alike={shown.filter((warning) => warning.code === code)} />
      ))}
    </ul>
  );
  if (codes.length <= FEW) return list;
  return (
    <details className={styles.folded}>
      <summary>{codes.length} notes on these figures</summary>
      {list}
    </details>
  );
}

function Note({ code, alike }: { code: Code; alike: Warning[] }) {
  const subjects = [...new Set(alike.flatMap(({ account, detail }) => account ?? detail ?? []))];
  const remedy = REMEDIES.find(([, , codes]) => codes.includes(code));
  const sentence = REWORDED[code] ?? withoutCommands(alike[0]?.message ?? "");
  return (
    <li>
      <Info />
      <span>
        {subjects.length > 0 && <strong>{subjects.join(", ")}: </strong>}
        {subjects.length > 1
          ? sentence.replace("This account", "Each account").replace("this account", "each account")
          : sentence}{" "}
        {remedy && <Link href={remedy[0]}>{remedy[1]}</Link>}
      </span>
    </li>
  );
}
