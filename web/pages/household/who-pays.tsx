import { Pencil, Scale } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useMemberName } from "../../api/household.ts";
import { useRead, useTool } from "../../api/queries.ts";
import { days } from "../../format/dates.ts";
import { percent } from "../../format/figures.ts";
import { label } from "../../format/labels.ts";
import { rich, t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { EmptyCard } from "../../ui/cards.tsx";
import { Facts, Money, Stat, Stats } from "../../ui/figures.tsx";
import { moneyFact } from "../../ui/money.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Loaded } from "../../ui/states.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { MoveButtons } from "./move-buttons.tsx";
import { AddButton, RecordDialog, useOpenRecord } from "./record-dialog.tsx";
import { useMonths } from "./use-months.ts";
import { Conditions } from "./value-words.ts";

type Report = ToolResult<"who_pays">;

export function WhoPays() {
  const [months, monthsControl] = useMonths([1, 3, 6, 12], 3);
  return (
    <>
      <Loaded query={useTool("who_pays", { months })}>
        {(report) =>
          report.allocations.length === 0 ? (
            <EmptyCard
              icon={Scale}
              title={t("household.nothing_shared")}
              action={<AddButton primary kind="allocations" />}
              hint={t("household.nothing_shared_help")}
            />
          ) : (
            <>
              <div className="inline apart">
                {monthsControl}
                <AddButton kind="allocations" />
              </div>
              <Settlement {...report} />
              {report.allocations.map((allocation) => (
                <Allocation key={allocation.id} {...allocation} />
              ))}
            </>
          )
        }
      </Loaded>
      <RecordDialog kind="allocations" />
    </>
  );
}

function Settlement({ period, allocations, settlements, unallocated, warnings }: Report) {
  const nameOfMember = useMemberName();
  const unsettled = settlements.filter(({ settlement }) => settlement !== 0);
  return (
    <Card title={t("household.settle", { count: unsettled.length })} lead={days(period.from, period.to)}>
      {unsettled.length > 0 && (
        <Stats>
          {unsettled.map(({ member, settlement }) => (
            <Stat
              key={member}
              label={t(settlement > 0 ? "household.is_owed" : "household.owes", { name: nameOfMember(member) })}
            >
              <Money value={Math.abs(settlement)} tone={settlement > 0 ? "good" : undefined} />
            </Stat>
          ))}
        </Stats>
      )}
      <p className="quiet">
        {rich("household.unallocated", { amount: <Money value={unallocated} />, count: allocations.length })}
      </p>
      <Notes warnings={warnings} />
    </Card>
  );
}

function Allocation(allocation: Report["allocations"][number]) {
  const { id, title, method, cost, transaction_count, paid_jointly, paid_by_others, members } = allocation;
  const [open, nameOfMember] = [useOpenRecord("allocations"), useMemberName()];
  const records = useRead("read_records", { kind: "allocations" }).data?.records ?? [];
  const record = records.find((each) => each.id === id);
  const name = title ?? label(id);
  const paidBy = (member?: string | null) =>
    member ? t("household.paid_by", { name: nameOfMember(member) }) : t("household.paid_unowned");
  const amount = (heading: string, key: "share" | "paid" | "settlement"): Column<(typeof members)[number]> => ({
    heading,
    figure: true,
    minor: key !== "share",
    cell: (line) => <Money value={line[key]} />,
  });
  return (
    <Card
      title={name}
      lead={rich("household.shared", { method, conditions: <Conditions match={record?.fields.match} /> })}
      actions={
        <>
          <MoveButtons kind="allocations" id={id} name={name} among={records} />
          <Button small icon={Pencil} aria-label={t("household.edit_record", { name })} onClick={() => open(id)}>
            {t("common.edit")}
          </Button>
        </>
      }
    >
      <Facts
        lines={[
          moneyFact(t("household.cost", { count: transaction_count }), cost),
          paid_jointly !== 0 && moneyFact(t("household.paid_jointly"), paid_jointly),
          ...paid_by_others.map(({ member, paid }) => moneyFact(paidBy(member), paid)),
        ]}
      />
      {members.length > 0 && (
        <Table
          label={t("household.shares_of", { name })}
          lines={members}
          keyOf={({ member }) => member}
          columns={[
            { heading: t("household.field.member"), cell: ({ member }) => nameOfMember(member) },
            {
              heading: t("household.share"),
              figure: true,
              cell: ({ share_pct }) => share_pct !== null && percent(share_pct),
            },
            amount(t("household.their_part"), "share"),
            amount(t("household.paid_alone"), "paid"),
            amount(t("household.owed"), "settlement"),
          ]}
        />
      )}
    </Card>
  );
}
