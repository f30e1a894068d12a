import { BellRing, CircleCheck } from "lucide-react";
import { act } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Empty } from "../../ui/states.tsx";
import { type Alert, AlertRow, type Alerts } from "./alert-row.tsx";
import { acknowledge, Decisions, reopen } from "./decisions.tsx";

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
        <Card title={t("alerts.aside")} lead={t("alerts.aside_lead")}>
          <List>
            {set_aside.map((alert) => (
              <AlertRow key={alert.id} alert={alert} standing={standingOf(alert)} actions={<Reopen alert={alert} />} />
            ))}
          </List>
        </Card>
      )}
      {muted_kinds.length > 0 && <MutedKinds kinds={muted_kinds} />}
    </>
  );
}

function OpenAlerts({ open }: { open: Alert[] }) {
  if (open.length === 0) {
    return (
      <Card>
        <Empty icon={CircleCheck} title={t("alerts.none")}>
          {t("alerts.none_hint")}
        </Empty>
      </Card>
    );
  }
  const all = open.length > 1 && (
    <Button small kind="quiet" onClick={() => acknowledge(open.map(({ id }) => id))}>
      {t("alerts.ack_all")}
    </Button>
  );
  return (
    <Card title={t("alerts.open_count", { count: open.length })} actions={all}>
      <List>
        {open.map((alert) => (
          <AlertRow key={alert.id} alert={alert} actions={<Decisions alert={alert} />} />
        ))}
      </List>
    </Card>
  );
}

export function Reopen({ alert: { id, title, state } }: { alert: Alert }) {
  const words = state === "suppressed" ? t("alerts.unmute") : t("alerts.reopen");
  return (
    <Button small aria-label={`${words}: ${title}`} onClick={() => reopen([id])}>
      {words}
    </Button>
  );
}

function MutedKinds({ kinds }: { kinds: Alerts["muted_kinds"] }) {
  const unmute = (kind: Alert["kind"]) => act("mute_alert_kind", { kind, muted: false });
  const button = (kind: Alert["kind"], label: string) => (
    <Button small icon={BellRing} aria-label={`${t("alerts.unmute")}: ${label}`} onClick={() => unmute(kind)}>
      {t("alerts.unmute")}
    </Button>
  );
  return (
    <Card title={t("alerts.muted_kinds")} lead={t("alerts.muted_kinds_lead")}>
      <List>
        {kinds.map(({ kind, label }) => (
          <Row key={kind} title={label} actions={button(kind, label)} />
        ))}
      </List>
    </Card>
  );
}

function standingOf({ state, snoozed_until }: Alert): string {
  if (snoozed_until) return t("alerts.snoozed_until", { date: day(snoozed_until, "short") });
  return state === "suppressed" ? t("alerts.is_muted") : t("alerts.is_acked");
}
