import { Mail } from "lucide-react";
import { Link } from "wouter";
import { useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Facts } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Source } from "../../../ui/source.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import type { Subscription } from "../words.ts";
import { Letter, type Terms } from "./letter.tsx";

type Details = NonNullable<Terms["details"]>;

/** When and how a subscription can be left, and the rule that says so. */
export function Cancelling({ subscription: { ref, name, contract_status } }: { subscription: Subscription }) {
  const query = useTool("cancellability", contract_status === "missing" ? { series: ref } : { contract: ref });
  const terms = query.data?.contracts[0];
  const letter = terms && (
    <DialogButton
      small
      icon={Mail}
      text={t("subscriptions.letter.write")}
      title={t("subscriptions.letter.title", { name })}
      shape="wide"
    >
      <Letter reference={ref} name={name} terms={terms} />
    </DialogButton>
  );
  return (
    <div className="stack">
      <Card title={t("subscriptions.cancel.title")} actions={letter}>
        <Loaded query={query}>
          {(result) => terms?.details && <Answer terms={terms} details={terms.details} guidance={result.guidance} />}
        </Loaded>
      </Card>
    </div>
  );
}

function Answer({ terms, details, guidance }: { terms: Terms; details: Details; guidance: string }) {
  const { rule, other_rules, method, recorded_method, to_find_out, notes } = details;
  const setCountry = terms.verdict === "unknown_country" && (
    <Link href="/settings/general">{t("wealth.tax.set_country")}</Link>
  );
  return (
    <>
      <Callout tone={terms.verdict === "now" ? "good" : undefined}>
        {terms.answer} {setCountry}
      </Callout>
      <Dates terms={terms} details={details} />
      {(method ?? recorded_method) && (
        <section className="stack tight">
          <h3>{t("subscriptions.cancel.how")}</h3>
          {method && <p>{method}</p>}
          {recorded_method && <p className="quiet">{t("subscriptions.cancel.your_note", { note: recorded_method })}</p>}
        </section>
      )}
      {rule && (
        <section className="stack tight">
          <h3>{t("subscriptions.cancel.rule")}</h3>
          <Rule {...rule} />
        </section>
      )}
      {other_rules.length > 0 && (
        <details>
          <summary className="quiet">{t("subscriptions.cancel.other_rules", { count: other_rules.length })}</summary>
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
          <h3>{t("subscriptions.cancel.missing")}</h3>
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
    value !== null && ([name, t("subscriptions.cancel.date", { date: day(value), isInferred })] as const);
  return (
    <Facts
      lines={[
        date(t("subscriptions.cancel.earliest_end"), terms.earliest_end),
        notice && [t("subscriptions.cancel.notice"), t("subscriptions.cancel.span", notice)],
        date(t("subscriptions.cancel.notice_from"), terms.notice_from),
        date(t("subscriptions.cancel.notice_by"), terms.notice_deadline),
        details.rule && [t("subscriptions.cancel.fee"), feeOf(terms, details)],
        date(t("subscriptions.cancel.free_from"), terms.free_from),
        date(t("subscriptions.cancel.withdraw_by"), details.withdraw_by),
        date(t("wealth.started"), details.start_date, inferred.includes("start_date")),
        date(t("subscriptions.cancel.renews"), details.renewal, inferred.includes("renewal")),
        date(t("subscriptions.cancel.term_ends"), details.commitment_end),
      ]}
    />
  );
}

function feeOf({ exit_fee, currency }: Terms, { exit_fee_at_most: most, remaining_payments: left }: Details): string {
  if (exit_fee === 0) return t("subscriptions.cancel.fee_none");
  if (!currency || most === null) return t("common.unknown");
  const sums = { most: money(most, currency), left: money(left ?? 0, currency) };
  return t("subscriptions.cancel.fee_at_most", { ...sums, isShare: left !== null });
}

function Rule({ summary, law, confirmed }: NonNullable<Details["rule"]>) {
  return (
    <>
      <p>{summary}</p>
      {law ? (
        <Source source={law} confirmed={confirmed} />
      ) : (
        <p className="quiet small">{t("subscriptions.cancel.no_law")}</p>
      )}
    </>
  );
}
