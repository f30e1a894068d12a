import { useHousehold } from "../../api/household.ts";
import { act, useTool } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Money } from "../../ui/figures.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { MemberField } from "../../ui/household-fields.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import { toastError } from "../../ui/toast.tsx";
import { BalanceButton } from "../settings/balance.tsx";
import { Chip } from "../transactions/chip.tsx";

const ROLES = (["adult", "child"] as const).map((role) => [role, t(`welcome.${role}`)] as const);

export function PeopleStep({ next }: { next(): void }) {
  const { members, accounts } = useHousehold();
  const add = async (values: Values) => {
    const typed = { name: values.text("name"), role: values.text("role") };
    const [fault] = (await act("save_record", { kind: "members", name: typed.name, typed })).faults;
    if (fault) throw new Error(fault.message);
  };
  return (
    <>
      <Card title={t("welcome.people")} lead={t("welcome.people_lead")}>
        {members.length > 0 && (
          <div className="inline">
            {members.map(({ id, name }) => (
              <Chip
                key={id}
                text={name}
                onRemove={() => act("remove_record", { kind: "members", id }).catch(toastError)}
              />
            ))}
          </div>
        )}
        <Form key={members.length} submit={t("welcome.add_person")} onSubmit={add}>
          <FieldRow>
            <TextField
              label={t("welcome.full_name")}
              name="name"
              autoFocus={members.length > 0}
              required
              maxLength={100}
            />
            <SelectField label={t("welcome.role")} name="role" choices={ROLES} />
          </FieldRow>
        </Form>
      </Card>
      {accounts.length > 0 && <Owners />}
      <div className="inline">
        <Button kind={members.length > 0 ? "primary" : "plain"} onClick={next}>
          {members.length > 0 ? t("welcome.continue", { files: 0 }) : t("welcome.skip")}
        </Button>
      </div>
    </>
  );
}

function Owners() {
  const setOwner = (account: string, owner: string) =>
    act("edit_account", { account, owner: owner || null }).catch(toastError);
  return (
    <Card title={t("welcome.owners")} lead={t("welcome.owners_lead")}>
      <Loaded query={useTool("accounts", {})}>
        {({ accounts }) => (
          <List>
            {accounts.map(({ account, type, owner, balance, owed, currency, as_of }) => (
              <Row
                key={account}
                title={account}
                detail={as_of ? <Money value={balance ?? owed} currency={currency} /> : t("welcome.no_balance")}
                actions={
                  <>
                    {!as_of && <BalanceButton account={account} type={type} />}
                    <MemberField
                      bare
                      joint
                      label={t("welcome.owner_of", { account })}
                      none={t("accounts.no_owner")}
                      defaultValue={owner ?? ""}
                      onChange={({ target }) => setOwner(account, target.value)}
                    />
                  </>
                }
              />
            ))}
          </List>
        )}
      </Loaded>
    </Card>
  );
}
