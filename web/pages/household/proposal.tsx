import { Inbox } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Review } from "../../../functions/api-types.ts";
import { useProposals } from "../../api/proposals.ts";
import { refresh } from "../../api/queries.ts";
import { request } from "../../api/request.ts";
import { moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { EmptyCard } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { Copyable } from "../../ui/copy.tsx";
import { CheckField } from "../../ui/fields.tsx";
import { Callout, Loaded, Loading } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { useActorName } from "./actors.ts";
import { type FieldChange, FieldChanges } from "./field-changes.tsx";
import styles from "./household.module.css";

type Verdict = "accept" | "reject";

const DONE = { accept: t("household.accepted"), reject: t("household.rejected") };

/** Accepts or rejects a proposal. */
async function decide(id: string, verdict: Verdict, consent?: { seen: string; confirmed_fields: string[] }) {
  await request("POST", `memory/proposals/${encodeURIComponent(id)}/${verdict}`, consent).finally(refresh);
  toast(DONE[verdict]);
}

/** A proposal's fields, and the buttons that decide it. */
function Proposal({ review, onDecided }: { review: Review; onDecided?(verdict: Verdict): void }) {
  const { id, file, reason, source, fields, suspicious, status, dropsComments, seen } = review;
  const [ticked, setTicked] = useState<string[]>([]);
  const isOpen = status === "pending" && !dropsComments;
  // The changed passages of a Markdown text share one path, so a tick box is known by its values too.
  const tickOf = (field: FieldChange) => JSON.stringify([field.path, field.before, field.after]);
  const changes = fields.map((field) => ({ ...field, file }));
  const confirmed = changes.filter((field) => ticked.includes(tickOf(field)));
  const tick = (field: FieldChange, name: string) => (
    <CheckField
      label={t("household.checked")}
      aria-label={t("household.checked_field", { name })}
      checked={ticked.includes(tickOf(field))}
      onChange={({ target }) =>
        setTicked(target.checked ? [...ticked, tickOf(field)] : ticked.filter((other) => other !== tickOf(field)))
      }
    />
  );
  const give = async (verdict: Verdict) => {
    await decide(id, verdict, { seen, confirmed_fields: confirmed.map(({ path }) => path) });
    onDecided?.(verdict);
  };
  return (
    <>
      {!source.startsWith("doc-extract") && reason && <p>{reason}</p>}
      {suspicious && isOpen && <Callout tone="warn">{t("household.suspicious_proposal")}</Callout>}
      <FieldChanges fields={changes} beside={suspicious && isOpen ? tick : undefined} />
      {!isOpen && <Obstacle review={review} />}
      <div className="inline">
        {isOpen && (
          <Button
            kind="primary"
            disabled={suspicious && confirmed.length < changes.length}
            onClick={() => give("accept")}
          >
            {t("household.accept")}
          </Button>
        )}
        <Button onClick={() => give("reject")}>{t("household.reject")}</Button>
      </div>
    </>
  );
}

function Obstacle({ review: { id, status, dropsComments } }: { review: Review }) {
  if (status === "unusable") return <Callout tone="warn">{t("household.unusable")}</Callout>;
  const flags = classes(status === "stale" && "--force", dropsComments && "--drop-comments");
  return (
    <>
      <Callout tone="warn">{t("household.obstacle", { status })}</Callout>
      <Copyable text={`coach memory accept ${id} ${flags}`} />
    </>
  );
}

/** A proposal within the coach's answer. */
export function InlineProposal({ id }: { id: string }) {
  const query = useProposals();
  const [verdict, setVerdict] = useState<Verdict>();
  return (
    <Loaded query={query}>
      {({ proposals }) => {
        const review = proposals.find((other) => other.id === id);
        if (review) {
          return (
            <section className={classes("stack", styles.inlineProposal)} aria-label={t("household.proposed_change")}>
              <h2>{t("household.proposed_change")}</h2>
              <Proposal review={review} onDecided={setVerdict} />
            </section>
          );
        }
        if (query.isFetching && !verdict) return <Loading lines={1} />;
        return (
          <Callout tone={verdict === "accept" ? "good" : undefined}>
            {verdict ? DONE[verdict] : t("household.decided")}{" "}
            <Link href="/household/history">{t("household.see_history")}</Link>
          </Callout>
        );
      }}
    </Loaded>
  );
}

export function Proposals() {
  const actorOf = useActorName();
  return (
    <Loaded query={useProposals()}>
      {({ proposals, skipped }) => (
        <>
          {proposals.map((review) => (
            <Card
              key={review.id}
              title={t("household.proposed_by", { actor: actorOf(review.source) })}
              lead={moment(review.created)}
            >
              <Proposal review={review} />
            </Card>
          ))}
          {skipped.map(({ id }) => (
            <Callout
              key={id}
              tone="warn"
              action={
                <Button small onClick={() => decide(id, "reject")}>
                  {t("household.reject")}
                </Button>
              }
            >
              {t("household.damaged_proposal")}
            </Callout>
          ))}
          {proposals.length + skipped.length === 0 && (
            <EmptyCard icon={Inbox} title={t("household.no_proposals")} hint={t("household.no_proposals_help")} />
          )}
        </>
      )}
    </Loaded>
  );
}
