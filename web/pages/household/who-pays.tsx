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
import { Facts, Money, Stat, Stats } from "../../ui/figures.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Conditions } from "./conditions.tsx";
import { useMonths } from "./months.tsx";
import { MoveButtons } from "./move-buttons.tsx";
import { AddButton, RecordDialog, useOpenRecord } from "./record-dialog.tsx";

type Report = ToolResult<"who_pays">;

export function WhoPays() {
  const [months, monthsControl] = useMonths([1, 3, 6, 12], 3);
  return (
    <>
      <Loaded query={useTool("who_pays", { months })}>
        {(report) =>
          report.allocations.length === 0 ? (
            <Card>
              <Empty
                icon={Scale}
                title={t("household.nothing_shared")}
                action={<AddButton primary kind="allocations" />}
              >
                {t("household.nothing_shared_help")}
              </Empty>
            </Card>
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
          [t("household.cost", { count: transaction_count }), <Money key="cost" value={cost} />],
          paid_jointly !== 0 && [t("household.paid_jointly"), <Money key="joint" value={paid_jointly} />],
          ...paid_by_others.map(
            ({ member, paid }) =>
              [
                member ? t("household.paid_by", { name: nameOfMember(member) }) : t("household.paid_unowned"),
                <Money key={member} value={paid} />,
              ] as const,
          ),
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
            { heading: t("household.their_part"), figure: true, cell: ({ share }) => <Money value={share} /> },
            {
              heading: t("household.paid_alone"),
              figure: true,
              minor: true,
              cell: ({ paid }) => <Money value={paid} />,
            },
            {
              heading: t("household.owed"),
              figure: true,
              minor: true,
              cell: ({ settlement }) => <Money value={settlement} />,
            },
          ]}
        />
      )}
    </Card>
  );
}
