import { Mail } from "lucide-react";
import { Link } from "wouter";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { count, money } from "../../../format/figures.ts";
import { withoutCommands } from "../../../format/sentences.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Facts } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Source } from "../../../ui/source.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import type { Subscription } from "../words.ts";
import { Letter, type Terms } from "./letter.tsx";

type Details = NonNullable<Terms["details"]>;

const NOTICE_SOURCES = { contract: "by contract", law: "by law", legal_maximum: "the longest that the law allows" };

/** When and how a subscription can be left, and the rule that says so. */
export function Cancelling({ subscription: { ref, name, contract_status } }: { subscription: Subscription }) {
  const query = useTool("cancellability", contract_status === "missing" ? { series: ref } : { contract: ref });
  const terms = query.data?.contracts[0];
  const letter = terms && (
    <DialogButton small icon={Mail} text="Write the letter" title={`A letter to ${name}`} shape="wide">
      <Letter reference={ref} name={name} terms={terms} />
    </DialogButton>
  );
  return (
    <div className="stack">
      <Card title="Cancelling" actions={letter}>
        <Loaded query={query}>
          {(result) => terms?.details && <Answer terms={terms} details={terms.details} guidance={result.guidance} />}
        </Loaded>
      </Card>
    </div>
  );
}

function Answer({
  terms,
  details,
  guidance,
}: { terms: Terms; details: Details } & Pick<ToolResult<"cancellability">, "guidance">) {
  const { rule, other_rules, method, recorded_method, to_find_out, notes } = details;
  const setCountry = terms.verdict === "unknown_country" && <Link href="/settings/general">Set your country</Link>;
  return (
    <>
      <Callout tone={terms.verdict === "now" ? "good" : undefined}>
        {withoutCommands(terms.answer)} {setCountry}
      </Callout>
      <Dates terms={terms} details={details} />
      {(method ?? recorded_method) && (
        <section className="stack tight">
          <h3>How</h3>
          {method && <p>{method}</p>}
          {recorded_method && <p className="quiet">Your note: {recorded_method}</p>}
        </section>
      )}
      {rule && (
        <section className="stack tight">
          <h3>The rule</h3>
          <Rule {...rule} />
        </section>
      )}
      {other_rules.length > 0 && (
        <details>
          <summary className="quiet">{count(other_rules.length, "other rule")} that may apply</summary>
          {other_rules.map((other) => (
            <div key={other.id} className="stack tight">
              <span />
              <Rule {...other} />
            </div>
          ))}
        </details>
      )}
      {to_find_out.length > 0 && (
        <section className="stack tight">
          <h3>For a surer answer, add to its contract</h3>
          {to_find_out.map(({ fact, meaning }) => (
            <p key={fact}>{meaning}</p>
          ))}
        </section>
      )}
      <Remarks sentences={[...notes, guidance]} />
    </>
  );
}

function Dates({ terms, details }: { terms: Terms; details: Details }) {
  const { notice, inferred } = terms;
  const date = (name: string, value: string | null, isInferred = false) =>
    value !== null && ([name, day(value) + (isInferred ? " (inferred)" : "")] as const);
  const span = notice && (notice.count === 0 ? "None" : count(notice.count, notice.unit.slice(0, -1)));
  return (
    <Facts
      lines={[
        date("Earliest end", terms.earliest_end),
        notice && ["Notice", `${span}, ${NOTICE_SOURCES[notice.source]}`],
        date("Notice counts from", terms.notice_from),
        date("Notice must arrive by", terms.notice_deadline),
        details.rule && ["Fee for leaving", feeOf(terms, details)],
        date("Free to leave from", terms.free_from),
        date("Last day to withdraw", details.withdraw_by),
        date("Started", details.start_date, inferred.includes("start_date")),
        date("Renews", details.renewal, inferred.includes("renewal")),
        date("Minimum term ends", details.commitment_end),
      ]}
    />
  );
}

function feeOf({ exit_fee, currency }: Terms, { exit_fee_at_most: most, remaining_payments: left }: Details): string {
  if (exit_fee === 0) return "None";
  if (!currency || most === null) return "Unknown";
  return `At most ${money(most, currency)}${left === null ? "" : `, of ${money(left, currency)} left to pay`}`;
}

function Rule({ summary, law, confirmed }: NonNullable<Details["rule"]>) {
  return (
    <>
      <p>{summary}</p>
      {law ? <Source source={law} confirmed={confirmed} /> : <p className="quiet small">The contract decides.</p>}
    </>
  );
}
