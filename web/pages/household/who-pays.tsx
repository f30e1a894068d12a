import { Pencil, Scale } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useMemberName } from "../../api/household.ts";
import { useRead, useTool } from "../../api/queries.ts";
import { days } from "../../format/dates.ts";
import { count, percent } from "../../format/figures.ts";
import { label } from "../../format/labels.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Facts, Money, Stat, Stats } from "../../ui/figures.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Conditions } from "./conditions.tsx";
import { choiceLabel } from "./form/wording.ts";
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
              <Empty icon={Scale} title="No cost is shared yet" action={<AddButton primary kind="allocations" />}>
                Say which costs you share and how: equally, by income or in set shares. You then see who owes whom.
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
    <Card title={unsettled.length > 0 ? "To settle up" : "Nothing to settle"} lead={days(period.from, period.to)}>
      {unsettled.length > 0 && (
        <Stats>
          {unsettled.map(({ member, settlement }) => (
            <Stat key={member} label={`${nameOfMember(member)} ${settlement > 0 ? "is owed" : "owes"}`}>
              <Money value={Math.abs(settlement)} tone={settlement > 0 ? "good" : undefined} />
            </Stat>
          ))}
        </Stats>
      )}
      <p className="quiet">
        What a joint account pays needs no settling. Another <Money value={unallocated} /> of spending falls under no
        shared cost.{allocations.length > 1 && " A payment counts in the first one below that matches it."}
      </p>
      <Notes warnings={warnings} />
    </Card>
  );
}

function Allocation({
  id,
  title,
  method,
  cost,
  transaction_count,
  paid_jointly,
  paid_by_others,
  members,
}: Report["allocations"][number]) {
  const [open, nameOfMember] = [useOpenRecord("allocations"), useMemberName()];
  const records = useRead("read_records", { kind: "allocations" }).data?.records ?? [];
  const record = records.find((each) => each.id === id);
  const name = title ?? label(id);
  return (
    <Card
      title={name}
      lead={
        <>
          Shared {choiceLabel(method).toLowerCase()} · <Conditions match={record?.fields.match} />
        </>
      }
      actions={
        <>
          <MoveButtons kind="allocations" id={id} name={name} among={records} />
          <Button small icon={Pencil} aria-label={`Edit ${name}`} onClick={() => open(id)}>
            Edit
          </Button>
        </>
      }
    >
      <Facts
        lines={[
          [`Cost, in ${count(transaction_count, "transaction")}`, <Money key="cost" value={cost} />],
          paid_jointly !== 0 && ["Paid from joint accounts", <Money key="joint" value={paid_jointly} />],
          ...paid_by_others.map(
            ({ member, paid }) =>
              [
                member ? `Paid by ${nameOfMember(member)}` : "Paid from accounts with no owner",
                <Money key={member} value={paid} />,
              ] as const,
          ),
        ]}
      />
      {members.length > 0 && (
        <Table
          label={`Shares of ${name}`}
          lines={members}
          keyOf={({ member }) => member}
          columns={[
            { heading: "Member", cell: ({ member }) => nameOfMember(member) },
            { heading: "Share", figure: true, cell: ({ share_pct }) => share_pct !== null && percent(share_pct) },
            { heading: "Their part", figure: true, cell: ({ share }) => <Money value={share} /> },
            { heading: "Paid alone", figure: true, minor: true, cell: ({ paid }) => <Money value={paid} /> },
            { heading: "Is owed", figure: true, minor: true, cell: ({ settlement }) => <Money value={settlement} /> },
          ]}
        />
      )}
    </Card>
  );
}
