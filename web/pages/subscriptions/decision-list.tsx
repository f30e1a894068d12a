import { Link } from "wouter";
import { transactionsLink } from "../../api/links.ts";
import { act } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { BinButton } from "../../ui/bin-button.tsx";
import { Button } from "../../ui/button.tsx";
import { Badge, Money } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { withBadge } from "../../ui/rows.tsx";
import { Callout } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { type Decision, subscriptionLink } from "./words.ts";

const TONES = {
  proposed: "accent",
  verified: "good",
  contradicted: "bad",
  pending: undefined,
  ambiguous: "warn",
} as const;

/** Decisions on subscriptions, each with its outcome. With `named`, a row's title is the subscription's name. */
export function DecisionList({ decisions, named }: { decisions: Decision[]; named?: boolean }) {
  return (
    <List>
      {decisions.map((line) => {
        const { id, ref, name, decision, effective_date, months_saved, realised_saving, currency, status } = line;
        const what = t("subscriptions.decided_on", {
          what: t(`subscriptions.decided.${decision}`),
          date: day(effective_date),
        });
        const subject = ref ? <Link href={subscriptionLink(ref)}>{name}</Link> : t("subscriptions.gone");
        return (
          <Row
            key={id}
            title={withBadge(named ? subject : what, <Verdict {...line} />)}
            detail={[named && what, pricesOf(line)].filter(Boolean).join(" · ")}
            value={
              months_saved > 0 ? (
                <Money value={realised_saving} currency={currency} tone={realised_saving > 0 ? "good" : undefined} />
              ) : undefined
            }
            valueDetail={t("subscriptions.saved_in", { months: months_saved })}
            actions={status !== "proposed" && <TakeBack id={id} />}
          >
            <Outcome {...line} />
          </Row>
        );
      })}
    </List>
  );
}

function pricesOf({ before_monthly, after_monthly, currency }: Decision): string {
  const prices = [...new Set([before_monthly, after_monthly])].map((major) => money(major, currency));
  return t("plan.a_month", { amount: prices.join(" → ") });
}

function Verdict({ status, superseded }: Decision) {
  if (superseded) return <Badge>{t("subscriptions.superseded")}</Badge>;
  return status !== "not_applicable" && <Badge tone={TONES[status]}>{t(`subscriptions.verdict.${status}`)}</Badge>;
}

function Outcome({ id, status, explanation, check_on, charged_since, evidence, currency, note, suspicious }: Decision) {
  const sentences = [
    explanation,
    check_on && t("subscriptions.check_on", { date: day(check_on) }),
    charged_since && t("subscriptions.taken_since", { amount: money(charged_since, currency) }),
  ];
  return (
    <div className="stack tight small">
      {suspicious && <Callout tone="warn">{t("subscriptions.suspicious")}</Callout>}
      {status !== "proposed" && (
        <p>
          {sentences.filter(Boolean).join(" ")}{" "}
          {evidence.length > 0 && (
            <Link href={transactionsLink({ ids: evidence.map(({ ref }) => ref) })}>
              {t("subscriptions.see_payments", { count: evidence.length })}
            </Link>
          )}
        </p>
      )}
      {note && <p className="quiet">“{note}”</p>}
      {status === "proposed" && <Settle id={id} />}
    </div>
  );
}

const settle = (id: number, state: "confirmed" | "rejected", message: string) =>
  act("settle_decision", { id, state }).then(() => toast(message));

function Settle({ id }: { id: number }) {
  return (
    <div className="inline">
      <Button small kind="primary" onClick={() => settle(id, "confirmed", t("subscriptions.confirmed"))}>
        {t("subscriptions.confirm")}
      </Button>
      <Button small onClick={() => settle(id, "rejected", t("subscriptions.rejected"))}>
        {t("household.reject")}
      </Button>
    </div>
  );
}

function TakeBack({ id }: { id: number }) {
  return (
    <BinButton
      label={t("subscriptions.take_back")}
      title={t("subscriptions.take_back_title")}
      warning={t("subscriptions.take_back_warning")}
      submit={t("subscriptions.take_back_submit")}
      remove={() => settle(id, "rejected", t("subscriptions.taken_back"))}
    />
  );
}
