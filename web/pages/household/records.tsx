import {
  Building,
  CalendarHeart,
  Car,
  Droplet,
  FileText,
  House,
  Landmark,
  type LucideIcon,
  PiggyBank,
  Smartphone,
  Tag,
  Tv,
  Zap,
} from "lucide-react";
import { Redirect, useLocation } from "wouter";
import type { ActionResult, RecordKind } from "../../../functions/api-types.ts";
import { useRead } from "../../api/queries.ts";
import { rich, t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { Money } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";
import { RecordForm } from "./form/record-form.tsx";
import { type Fields, valueAt } from "./form/values.ts";
import { choiceLabel } from "./form/wording.ts";
import { KINDS, nameOf } from "./kinds.ts";
import { MoveButtons } from "./move-buttons.tsx";
import { Prose } from "./prose.tsx";
import { AddButton, RecordDialog, useOpenRecord } from "./record-dialog.tsx";
import { useFresh } from "./use-fresh.ts";
import { Conditions, useValueWords } from "./value-words.ts";

/** The kinds of record that are listed here, each with its icon and the fields that stand under a record's name. */
const LISTS = {
  assets: { icon: PiggyBank, detail: ["kind", "holder", "holders"] },
  liabilities: { icon: Landmark, detail: ["kind", "lender"] },
  contracts: { icon: FileText, detail: ["kind", "holder"] },
  events: { icon: CalendarHeart, detail: ["status", "start"] },
  annotations: { icon: Tag, detail: ["category", "tags", "event"] },
};
type Listed = keyof typeof LISTS;

const SHELVES = [...(Object.keys(LISTS) as Listed[]), "household", "profile", "preferences"] as const;

const ICONS: Record<string, LucideIcon> = {
  real_estate: House,
  real_estate_rental: Building,
  mortgage: House,
  vehicle: Car,
  car_loan: Car,
  energy: Zap,
  water: Droplet,
  telecom: Smartphone,
  streaming: Tv,
};

export function Records() {
  const [location, navigate] = useLocation();
  const shelf = SHELVES.find((name) => name === location.split("/")[3]?.replace(/\.(yaml|md)$/, ""));
  if (!shelf) return <Redirect to={KINDS.assets.page} replace />;
  const titleOf = (shelf: string) => t("household.shelf", { shelf });
  const [title, lead] = [titleOf(shelf), t(`household.lead.${shelf}`)];
  return (
    <>
      <Segmented
        label={t("household.record_kind")}
        choices={SHELVES.map((name) => [name, titleOf(name)])}
        value={shelf}
        onChange={(name) => navigate(`/household/records/${name}`)}
      />
      {shelf === "profile" || shelf === "preferences" ? (
        <Prose key={shelf} name={shelf} {...{ title, lead }} />
      ) : (
        <RecordsCard key={shelf} kind={shelf} {...{ title, lead }} />
      )}
      {shelf === "events" && (
        <Prose name="events" title={t("household.event_notes")} lead={t("household.event_notes_lead")} optional />
      )}
    </>
  );
}

function RecordsCard({ kind, title, lead }: { kind: Listed | "household"; title: string; lead: string }) {
  const isOne = kind === "household";
  return (
    <Card title={title} lead={lead} actions={!isOne && <AddButton kind={kind} />}>
      <Loaded query={useFresh(useRead("read_records", { kind }))}>
        {(data) => (
          <>
            <FileFaults problems={data.problems} />
            {isOne ? (
              <RecordForm kind={kind} form={data.form} record={data.records[0]} />
            ) : (
              <RecordList kind={kind} records={data.records} />
            )}
          </>
        )}
      </Loaded>
      {!isOne && <RecordDialog kind={kind} />}
    </Card>
  );
}

/** Warns that a file of the memory has a fault, and so is left out of the figures. */
export function FileFaults({ problems }: Pick<ActionResult<"read_records">, "problems">) {
  const [first] = problems;
  if (!first) return null;
  return (
    <Callout tone="bad">
      {rich("household.file_fault", { file: <code>{first.file}</code>, line: first.line ?? 0 })}
    </Callout>
  );
}

function RecordList({ kind, records }: { kind: Listed } & Pick<ActionResult<"read_records">, "records">) {
  const [open, words] = [useOpenRecord(kind), useValueWords()];
  const { icon, detail } = LISTS[kind];
  if (records.length === 0) return <Empty icon={icon} title={t("household.no_records", { kind })} />;
  return (
    <List>
      {records.map((record) => (
        <Row
          key={record.id}
          icon={<Emblem icon={ICONS[String(record.fields.kind)] ?? icon} color="var(--green)" />}
          title={nameOf(kind, record)}
          detail={detail
            .flatMap((key) => (record.fields[key] == null ? [] : words([key], record.fields[key])))
            .join(" · ")}
          {...figureOf(kind, record.fields, words)}
          actions={
            kind === "annotations" && (
              <MoveButtons kind={kind} id={record.id} name={nameOf(kind, record)} among={records} />
            )
          }
          open={() => open(record.id)}
        >
          {kind === "annotations" && (
            <span className="quiet small">
              <Conditions match={record.fields.match} />
            </span>
          )}
        </Row>
      ))}
    </List>
  );
}

function figureOf(kind: RecordKind, fields: Fields, words: ReturnType<typeof useValueWords>) {
  const period = valueAt(fields, ["billing", "period"]);
  const figures: Partial<Record<RecordKind, [amount: unknown, note: string | false]>> = {
    assets: [
      fields.balance ?? fields.value,
      fields.as_of != null && t("household.as_of", { date: words([], fields.as_of) }),
    ],
    liabilities: [fields.monthly_payment, t("spending.year.a_month")],
    contracts: [valueAt(fields, ["billing", "amount"]), period != null && choiceLabel(String(period)).toLowerCase()],
    events: [fields.budget, t("household.event_budget")],
  };
  const [amount, note] = figures[kind] ?? [];
  if (typeof amount !== "number") return {};
  // A hand-written currency that is no code would make the formatter throw.
  const currency = /^[A-Z]{3}$/.exec(String(fields.currency))?.[0];
  return { value: <Money value={amount} currency={currency} />, valueDetail: note };
}
