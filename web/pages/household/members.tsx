import { Baby, User, Users } from "lucide-react";
import { Link } from "wouter";
import { useHousehold, useMemberName } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { act, useRead, useTool } from "../../api/queries.ts";
import { accountTypeLabel, label } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { ListCard } from "../../ui/cards.tsx";
import { Emblem } from "../../ui/category.tsx";
import { MemberField } from "../../ui/household-fields.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { choiceLabel } from "./form/wording.ts";
import { MoveButtons } from "./move-buttons.tsx";
import { AddButton, RecordDialog, useOpenRecord } from "./record-dialog.tsx";
import { FileFaults } from "./records.tsx";
import { Conditions } from "./value-words.ts";

const ADULT = { icon: User, color: "var(--blue)" };
const CHILD = { icon: Baby, color: "var(--gold)" };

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
    <Card title={t("household.members")} lead={t("household.members_lead")} actions={<AddButton kind="members" />}>
      <Loaded query={useRead("read_records", { kind: "members" })}>
        {({ records, problems }) => (
          <>
            <FileFaults problems={problems} />
            {records.length === 0 && (
              <Empty icon={Users} title={t("household.no_members")}>
                {t("household.no_members_help")}
              </Empty>
            )}
            <List>
              {records.map(({ id, fields: { name, role, birth_year } }) => {
                const rows = overview?.members.find(({ member }) => member === id)?.transaction_count;
                const born = birth_year && t("household.born", { year: String(birth_year) });
                return (
                  <Row
                    key={id}
                    icon={<Emblem {...(role === "child" ? CHILD : ADULT)} />}
                    title={String(name ?? label(id))}
                    detail={[choiceLabel(String(role ?? "")), born].filter(Boolean).join(", ")}
                    actions={
                      Boolean(rows) && (
                        <Link className="small" href={transactionsLink({ member: id })}>
                          {t("spending.transactions", { count: rows ?? 0 })}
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
    <ListCard title={t("household.owners")} lead={t("household.owners_lead")}>
      {accounts.map(({ name, type, owner, closed_on }) => (
        <Row
          key={name}
          title={name}
          detail={t("household.account_type", { type: accountTypeLabel(type) ?? "", isClosed: Boolean(closed_on) })}
          actions={
            <MemberField
              bare
              joint
              none={t("household.not_set")}
              label={t("household.owner_of", { name })}
              value={owner ?? ""}
              onChange={({ target }) =>
                setOwner(name, target.value || null).then(
                  () => toast(t("household.owner_changed"), () => setOwner(name, owner)),
                  toastError,
                )
              }
            />
          }
        />
      ))}
    </ListCard>
  );
}

function Rules() {
  const [open, nameOfMember] = [useOpenRecord("attribution"), useMemberName()];
  return (
    <Card title={t("household.rules")} lead={t("household.rules_lead")} actions={<AddButton kind="attribution" />}>
      <Loaded query={useRead("read_records", { kind: "attribution" })}>
        {({ records }) =>
          records.length === 0 ? (
            <p className="quiet">{t("household.no_rules")}</p>
          ) : (
            <List>
              {records.map(({ id, fields }) => {
                const name = nameOfMember(String(fields.member));
                return (
                  <Row
                    key={id}
                    title={name}
                    detail={<Conditions match={fields.match} />}
                    actions={<MoveButtons kind="attribution" id={id} name={name} among={records} />}
                    open={() => open(id)}
                  />
                );
              })}
            </List>
          )
        }
      </Loaded>
      <RecordDialog kind="attribution" />
    </Card>
  );
}
