import { AlarmClock, Check, Eye, type LucideIcon, Undo2, X } from "lucide-react";
import type { Insight } from "../../../functions/api-types.ts";
import { addDays } from "../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { day, moment } from "../../format/dates.ts";
import { number } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Badge, Facts } from "../../ui/figures.tsx";
import { Form } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";
import { Cautions } from "./cautions.tsx";
import { EvidenceChips, useEvidence } from "./evidence.tsx";
import Markdown from "./markdown.tsx";
import { Receipts } from "./receipts.tsx";
import { TracedFigure } from "./traced-figure.tsx";
import { writeOutDates } from "./written-dates.ts";

export default function InsightCard({ insight }: { insight: Insight }) {
  const { kind, title, body, findings, status, snoozedUntil, createdAt, backend } = insight;
  const evidence = useEvidence(insight.evidence);
  const until = snoozedUntil && <Badge>{t("coach.until", { day: day(snoozedUntil) })}</Badge>;
  const author = kind === "digest" && insight.skill && !backend ? t("coach.computed") : t("coach.generated");
  return (
    <Card
      title={writeOutDates(title)}
      lead={`${t(`coach.kind.${kind}`)} · ${moment(createdAt)} · ${author}`}
      actions={status === "new" ? <Badge tone="accent">{t("coach.shelf.new")}</Badge> : until}
    >
      <Markdown text={body} figures={insight.figures} evidence={evidence} />
      {findings.length > 0 && (
        <Facts lines={findings.map((finding) => [finding.label, <FindingValue key={finding.label} {...finding} />])} />
      )}
      <EvidenceChips evidence={evidence} />
      <Cautions unverified={insight.unverifiedNumbers} suspicious={insight.suspicious} />
      <Receipts figures={insight.figures} folded />
      <Marks insight={insight} />
    </Card>
  );
}

function FindingValue({ value, unit = "", receipt }: Insight["findings"][number]) {
  const text = `${number(value, 2)} ${unit}`.trim();
  if (!receipt) return text;
  return <TracedFigure figure={{ text, start: 0, end: text.length, value, source: null, receipt }} written={text} />;
}

function Marks({ insight: { id, status, snoozedUntil } }: { insight: Insight }) {
  const { today } = useHousehold();
  const mark = async (to: Insight["status"], until?: string) => {
    await act("mark_insight", { id, status: to, until });
    const undo = () => act("mark_insight", { id, status, until: snoozedUntil ?? undefined });
    toast(t(`coach.marked.${to}`, { day: day(until ?? today) }), undo);
  };
  const button = (to: Insight["status"], icon: LucideIcon, text: string, kind?: "quiet") => (
    <Button small kind={kind} icon={icon} onClick={() => mark(to)}>
      {text}
    </Button>
  );
  if (status !== "new" && status !== "read")
    return <div className="inline">{button("new", Undo2, t("coach.bring_back"))}</div>;
  return (
    <div className="inline">
      {button("done", Check, t("coach.done"))}
      {status === "new" && button("read", Eye, t("coach.mark_read"), "quiet")}
      <DialogButton small kind="quiet" icon={AlarmClock} text={t("coach.snooze")} title={t("coach.snooze_title")}>
        <Form submit={t("coach.snooze")} onSubmit={(values) => mark("snoozed", values.text("until"))}>
          <TextField
            label={t("coach.snooze_until")}
            type="date"
            name="until"
            required
            min={addDays(today, 1)}
            defaultValue={addDays(today, 7)}
          />
        </Form>
      </DialogButton>
      {button("dismissed", X, t("common.dismiss"), "quiet")}
    </div>
  );
}
