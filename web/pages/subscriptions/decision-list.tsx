import { Trash2 } from "lucide-react";
import { Link } from "wouter";
import { transactionsLink } from "../../api/links.ts";
import { act } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { count, money } from "../../format/figures.ts";
import { label } from "../../format/labels.ts";
import { withoutCommands } from "../../format/sentences.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Badge, Money } from "../../ui/figures.tsx";
import { Form } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { type Decision, subscriptionLink } from "./words.ts";

const VERDICTS = {
  proposed: ["Proposed", "accent"],
  verified: ["Seen at the bank", "good"],
  contradicted: ["The bank disagrees", "bad"],
  pending: ["Too early to tell", undefined],
  ambiguous: ["Cannot be checked", "warn"],
} as const;

/** Decisions, each with what came of it. With `named`, each leads with its subscription. */
export function DecisionList({ decisions, named }: { decisions: Decision[]; named?: boolean }) {
  return (
    <List>
      {decisions.map((line) => {
        const { id, ref, name, decision, effective_date, months_saved, realised_saving, currency, status } = line;
        const what = `${label(decision)} on ${day(effective_date)}`;
        const subject = ref ? <Link href={subscriptionLink(ref)}>{name}</Link> : "A subscription that is gone";
        return (
          <Row
            key={id}
            title={
              <>
                {named ? subject : what} <Verdict {...line} />
              </>
            }
            detail={[named && what, pricesOf(line)].filter(Boolean).join(" · ")}
            value={
              months_saved > 0 ? (
                <Money value={realised_saving} currency={currency} tone={realised_saving > 0 ? "good" : undefined} />
              ) : undefined
            }
            valueDetail={`saved in ${count(months_saved, "month")}`}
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
  return `${[...new Set([before_monthly, after_monthly])].map((major) => money(major, currency)).join(" → ")} a month`;
}

function Verdict({ status, superseded }: Decision) {
  if (superseded) return <Badge>Replaced by a later one</Badge>;
  return status !== "not_applicable" && <Badge tone={VERDICTS[status][1]}>{VERDICTS[status][0]}</Badge>;
}

function Outcome({ id, status, explanation, check_on, charged_since, evidence, currency, note, suspicious }: Decision) {
  const sentences = [
    status !== "proposed" && withoutCommands(explanation),
    check_on && `It takes statements up to ${day(check_on)}.`,
    charged_since && `${money(charged_since, currency)} was taken since.`,
  ];
  return (
    <div className="stack tight small">
      {suspicious && (
        <Callout tone="warn">The coach had read text that looked like instructions. Check every figure.</Callout>
      )}
      {status !== "proposed" && (
        <p>
          {sentences.filter(Boolean).join(" ")}{" "}
          {evidence.length > 0 && (
            <Link href={transactionsLink({ ids: evidence.map(({ ref }) => ref) })}>
              See {evidence.length === 1 ? "the payment" : "the payments"}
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
      <Button small kind="primary" onClick={() => settle(id, "confirmed", "Decision confirmed.")}>
        Confirm
      </Button>
      <Button small onClick={() => settle(id, "rejected", "Decision rejected.")}>
        Reject
      </Button>
    </div>
  );
}

function TakeBack({ id }: { id: number }) {
  return (
    <DialogButton
      small
      kind="quiet"
      icon={Trash2}
      aria-label="Take this decision back"
      title="Take this decision back?"
    >
      <Form danger submit="Take it back" onSubmit={() => settle(id, "rejected", "Decision taken back.")}>
        <p>It will count for nothing, and leave your savings. You can record it again.</p>
      </Form>
    </DialogButton>
  );
}
