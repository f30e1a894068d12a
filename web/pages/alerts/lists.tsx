import { BellRing, CircleCheck, History } from "lucide-react";
import { useState } from "react";
import { day, days } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { EmptyCard, ListCard } from "../../ui/cards.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout } from "../../ui/states.tsx";
import { type Alert, AlertRow, type Alerts } from "./alert-row.tsx";
import { acknowledge, Decisions, muteKind, reopen } from "./decisions.tsx";

const AT_A_TIME = 30;

/** The alerts that hold now: the open ones, then those that were set aside. */
export function CurrentAlerts({ open, set_aside, muted_kinds, problems }: Alerts) {
  return (
    <>
      {problems.map((problem) => (
        <Callout key={problem} tone="warn">
          {problem}
        </Callout>
      ))}
      <OpenAlerts open={open} />
      {set_aside.length > 0 && (
        <ListCard title={t("alerts.aside")} lead={t("alerts.aside_lead")}>
          {set_aside.map((alert) => (
            <AlertRow key={alert.id} alert={alert} standing={standingOf(alert)} actions={<Reopen alert={alert} />} />
          ))}
        </ListCard>
      )}
      {muted_kinds.length > 0 && <MutedKinds kinds={muted_kinds} />}
    </>
  );
}

function OpenAlerts({ open }: { open: Alert[] }) {
  if (open.length === 0) {
    return <EmptyCard icon={CircleCheck} title={t("alerts.none")} hint={t("alerts.none_hint")} />;
  }
  const all = open.length > 1 && (
    <Button small kind="quiet" onClick={() => acknowledge(open.map(({ id }) => id))}>
      {t("alerts.ack_all")}
    </Button>
  );
  return (
    <ListCard title={t("alerts.open_count", { count: open.length })} actions={all}>
      {open.map((alert) => (
        <AlertRow key={alert.id} alert={alert} actions={<Decisions alert={alert} />} />
      ))}
    </ListCard>
  );
}

function Reopen({ alert: { id, title, state } }: { alert: Alert }) {
  const words = state === "suppressed" ? t("alerts.unmute") : t("alerts.reopen");
  return (
    <Button small aria-label={t("alerts.button_for", { button: words, title })} onClick={() => reopen([id])}>
      {words}
    </Button>
  );
}

function MutedKinds({ kinds }: { kinds: Alerts["muted_kinds"] }) {
  const button = t("alerts.unmute");
  const unmute = (kind: Alert["kind"], title: string) => (
    <Button
      small
      icon={BellRing}
      aria-label={t("alerts.button_for", { button, title })}
      onClick={() => muteKind(kind, false)}
    >
      {button}
    </Button>
  );
  return (
    <ListCard title={t("alerts.muted_kinds")} lead={t("alerts.muted_kinds_lead")}>
      {kinds.map(({ kind, label }) => (
        <Row key={kind} title={label} actions={unmute(kind, label)} />
      ))}
    </ListCard>
  );
}

function standingOf({ state, snoozed_until }: Alert): string {
  if (snoozed_until) return t("alerts.snoozed_until", { date: day(snoozed_until, "short") });
  return state === "suppressed" ? t("alerts.is_muted") : t("alerts.is_acked");
}

/** The alerts whose cause has gone, latest first. */
export function PastAlerts({ past }: Alerts) {
  const [shown, setShown] = useState(AT_A_TIME);
  if (past.length === 0) {
    return <EmptyCard icon={History} title={t("alerts.past_none")} hint={t("alerts.past_none_hint")} />;
  }
  return (
    <Card title={t("alerts.past_title")} lead={t("alerts.past_lead")}>
      <List>
        {past.slice(0, shown).map((alert) => (
          <AlertRow
            key={alert.id}
            alert={alert}
            standing={days(alert.raised_on, alert.resolved_on ?? alert.raised_on)}
            actions={alert.state === "suppressed" && <Reopen alert={alert} />}
          />
        ))}
      </List>
      {past.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>{t("alerts.older")}</Button>}
    </Card>
  );
}
