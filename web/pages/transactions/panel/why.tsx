import { Link } from "wouter";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { classes } from "../../../ui/classes.ts";
import { Loaded } from "../../../ui/states.tsx";
import styles from "./panel.module.css";

type Explanation = ToolResult<"explain_transaction">;
type Step = Explanation["steps"][number];

// The tool's own sentences speak of rows, legs and the ledger. Those that need none of these words are used as they are.
const REWORDED: Partial<Record<NonNullable<Step["source"]>, string>> = {
  split: "You split it between categories.",
  annotation: "One of your household’s rules matches it.",
  by_hand: "You linked it to the other side of a transfer.",
  account_number: "The same amount moved on another of your accounts, and the text gives that account’s number.",
  account_name: "The same amount moved on another of your accounts, and the text gives that account’s name.",
  holder_name: "The same amount moved on another of your accounts, and the text names its holder.",
  same_merchant: "You corrected another transaction with this merchant.",
  near_spelling: "You corrected a merchant with almost the same spelling.",
  names_own_account: "It names another of your accounts, though the other side is in no statement yet.",
  card_loaded: "It pays off a card whose purchases are already counted as spending.",
  card_not_loaded: "It pays off a card whose purchases are not imported, so it stands for them.",
  lone_refund: "It is worded as a refund, and the purchase is in no statement.",
  operation: "The bank’s wording shows what kind of payment it is.",
  brand: "The merchant is a known brand.",
  merchant_code: "The bank sent a code for the merchant’s trade.",
  trade_word: "A word in the bank’s text shows what it was for.",
  model_label: "A model guessed it, from the merchant’s name alone.",
};

const COUNTED: Record<Explanation["counted_as"][number]["flow"], string> = {
  spending: "spending",
  income: "income",
  saving: "saving",
  transfer: "a transfer, which is neither income nor spending",
  uncategorized_in: "neither income nor a refund until it has a category",
};

const reasonOf = ({ source, reason }: Step) => (source && REWORDED[source]) ?? reason;

/** Why a transaction has its category, and what else was thought of. */
export function Why({ id }: { id: number }) {
  return (
    <div className={classes(styles.why, "stack tight small")}>
      <h3>Why this category?</h3>
      <Loaded query={useTool("explain_transaction", { tx_ref: id })} lines={1}>
        {(explanation) => <Reasons {...explanation} />}
      </Loaded>
    </div>
  );
}

function Reasons({ steps, counted_as, category, pending }: Explanation) {
  const decisive = steps.find(({ outcome }) => outcome === "decides");
  const others = steps.filter(
    (step) => step !== decisive && step.category && ![category, "other.uncategorized"].includes(step.category),
  );
  const flows = [...new Set(counted_as.map(({ flow }) => COUNTED[flow]))];
  return (
    <>
      <p>
        {decisive ? reasonOf(decisive) : "Nothing in it says clearly enough what it was for."}{" "}
        {decisive?.evidence && decisive.source === "trade_word" && `The word is “${decisive.evidence}”. `}
        {pending ? "Once the bank books it, it" : "It"} counts {flows.length > 1 && "partly "}as{" "}
        {flows.join(", and partly as ")}.{" "}
        {decisive?.related && (
          <Link href={`${location.pathname}?${withOpen(decisive.related)}`}>See the other transaction</Link>
        )}
      </p>
      {others.length > 0 && (
        <details>
          <summary className="quiet">What else was considered</summary>
          <ul className="stack tight">
            {others.map((step) => (
              <li key={`${step.source} ${step.category} ${step.evidence}`}>
                <strong>{categoryLabel(step.category ?? null)}.</strong> {reasonOf(step)}{" "}
                {step.outcome === "unsure" ? "That was not sure enough." : "The reason above comes first."}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function withOpen(id: number): URLSearchParams {
  const parameters = new URLSearchParams(location.search);
  parameters.set("open", String(id));
  return parameters;
}
