import { AlarmClock, Check, Eye, Undo2, X } from "lucide-react";
import type { Insight } from "../../../functions/api-types.ts";
import { addDays } from "../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../api/household.ts";
import { refresh } from "../../api/queries.ts";
import { request } from "../../api/request.ts";
import { day, moment } from "../../format/dates.ts";
import { number } from "../../format/figures.ts";
import { withDates } from "../../format/sentences.ts";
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

const KINDS: Record<Insight["kind"], string> = {
  answer: "Answer",
  digest: "Digest",
  finding: "Finding",
  "anomaly-explain": "Unusual spending",
  review: "Review",
};

export default function InsightCard({ insight }: { insight: Insight }) {
  const { kind, title, body, findings, status, snoozedUntil, createdAt, backend } = insight;
  const evidence = useEvidence(insight.evidence);
  const author = kind === "digest" && insight.skill && !backend ? "Computed by the app" : "AI-generated";
  return (
    <Card
      title={withDates(title)}
      lead={`${KINDS[kind]} · ${moment(createdAt)} · ${author}`}
      actions={
        status === "new" ? <Badge tone="accent">New</Badge> : snoozedUntil && <Badge>Until {day(snoozedUntil)}</Badge>
      }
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
  return receipt ? (
    <TracedFigure figure={{ text, start: 0, end: text.length, value, source: null, receipt }} written={text} />
  ) : (
    text
  );
}

function Marks({ insight: { id, status, snoozedUntil } }: { insight: Insight }) {
  const { today } = useHousehold();
  const set = (to: Insight["status"], until?: string) =>
    request("POST", `insights/${id}`, { status: to, until }).finally(refresh);
  const mark = async (to: Insight["status"], said: string, until?: string) => {
    await set(to, until);
    toast(said, () => set(status, snoozedUntil ?? undefined));
  };
  const snooze = (until: string) => mark("snoozed", `Snoozed until ${day(until)}.`, until);
  if (status !== "new" && status !== "read") {
    return (
      <div className="inline">
        <Button small icon={Undo2} onClick={() => mark("new", "Brought back.")}>
          Bring back
        </Button>
      </div>
    );
  }
  return (
    <div className="inline">
      <Button small icon={Check} onClick={() => mark("done", "Marked as done.")}>
        Done
      </Button>
      {status === "new" && (
        <Button small kind="quiet" icon={Eye} onClick={() => mark("read", "Marked as read.")}>
          Mark as read
        </Button>
      )}
      <DialogButton small kind="quiet" icon={AlarmClock} text="Snooze" title="Snooze this">
        <Form submit="Snooze" onSubmit={(values) => snooze(values.text("until"))}>
          <TextField
            label="Show it again on"
            type="date"
            name="until"
            required
            min={addDays(today, 1)}
            defaultValue={addDays(today, 7)}
          />
        </Form>
      </DialogButton>
      <Button small kind="quiet" icon={X} onClick={() => mark("dismissed", "Dismissed.")}>
        Dismiss
      </Button>
    </div>
  );
}
