import { Baby, User, Users } from "lucide-react";
import { Link } from "wouter";
import { useHousehold, useMemberName } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { act, useRead, useTool } from "../../api/queries.ts";
import { count } from "../../format/figures.ts";
import { accountTypeLabel, label } from "../../format/labels.ts";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { MemberField } from "../../ui/household-fields.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { Conditions } from "./conditions.tsx";
import { MoveButtons } from "./move-buttons.tsx";
import { AddButton, RecordDialog, useOpenRecord } from "./record-dialog.tsx";
import { FileFaults } from "./records.tsx";

export function Members() {
  const { members, accounts } = useHousehold();
  return (
    <div className={accounts.length > 0 ? "columns" : undefined}>
      <div className="stack">
        <People />
        {members.length > 0 && <Rules />}
      </div>
      <div className="stack">{accounts.length > 0 && <Owners />}</div>
    </div>
  );
}

function People() {
  const open = useOpenRecord("members");
  const overview = useTool("household_overview", {}).data;
  return (
    <Card title="Members" lead="Models see a stand-in for each name." actions={<AddButton kind="members" />}>
      <Loaded query={useRead("read_records", { kind: "members" })}>
        {({ records, problems }) => (
          <>
            <FileFaults problems={problems} />
            {records.length === 0 && (
              <Empty icon={Users} title="Who is in the household?">
                Add each person, to hide their name from models and to see whose money is whose.
              </Empty>
            )}
            <List>
              {records.map(({ id, fields: { name, role, birth_year } }) => {
                const rows = overview?.members.find(({ member }) => member === id)?.transaction_count;
                return (
                  <Row
                    key={id}
                    icon={
                      role === "child" ? (
                        <Emblem icon={Baby} color="var(--gold)" />
                      ) : (
                        <Emblem icon={User} color="var(--blue)" />
                      )
                    }
                    title={String(name ?? label(id))}
                    detail={[label(String(role ?? "")), birth_year && `born in ${birth_year}`]
                      .filter(Boolean)
                      .join(", ")}
                    actions={
                      Boolean(rows) && (
                        <Link className="small" href={transactionsLink({ member: id })}>
                          {count(rows ?? 0, "transaction")}
                        </Link>
                      )
                    }
                    open={() => open(id)}
                  />
                );
              })}
            </List>
          </>
        )}
      </Loaded>
      <RecordDialog kind="members" />
    </Card>
  );
}

function Owners() {
  const { accounts } = useHousehold();
  const setOwner = (account: string, owner: string | null) => act("edit_account", { account, owner });
  return (
    <Card title="Whose account" lead="A transaction belongs to its account's owner, unless a rule says otherwise.">
      <List>
        {accounts.map(({ name, type, owner, closed_on }) => (
          <Row
            key={name}
            title={name}
            detail={`${accountTypeLabel(type)}${closed_on ? ", closed" : ""}`}
            actions={
              <MemberField
                bare
                joint
                none="Not set"
                label={`Owner of ${name}`}
                value={owner ?? ""}
                onChange={({ target }) =>
                  setOwner(name, target.value || null).then(
                    () => toast("Owner changed.", () => setOwner(name, owner)),
                    toastError,
                  )
                }
              />
            }
          />
        ))}
      </List>
    </Card>
  );
}

function Rules() {
  const [open, nameOfMember] = [useOpenRecord("attribution"), useMemberName()];
  return (
    <Card
      title="Whose payment"
      lead="For a card or a salary on a shared account. The first rule that matches wins."
      actions={<AddButton kind="attribution" />}
    >
      <Loaded query={useRead("read_records", { kind: "attribution" })}>
        {({ records }) =>
          records.length === 0 ? (
            <p className="quiet">There are no rules yet.</p>
          ) : (
            <List>
              {records.map(({ id, fields }) => (
                <Row
                  key={id}
                  title={nameOfMember(String(fields.member))}
                  detail={<Conditions match={fields.match} />}
                  actions={
                    <MoveButtons
                      kind="attribution"
                      id={id}
                      name={`the rule for ${nameOfMember(String(fields.member))}`}
                      among={records}
                    />
                  }
                  open={() => open(id)}
                />
              ))}
            </List>
          )
        }
      </Loaded>
      <RecordDialog kind="attribution" />
    </Card>
  );
}
