import { useHousehold } from "../../api/household.ts";
import { act, useTool } from "../../api/queries.ts";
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

const ROLES = [
  ["adult", "Adult"],
  ["child", "Child"],
] as const;

export function PeopleStep({ next }: { next(): void }) {
  const { members, accounts } = useHousehold();
  const add = async (values: Values) => {
    const typed = { name: values.text("name"), role: values.text("role") };
    const [fault] = (await act("save_record", { kind: "members", name: typed.name, typed })).faults;
    if (fault) throw new Error(fault.message);
  };
  return (
    <>
      <Card
        title="Who is in the household?"
        lead="Names stay on this computer. Knowing them is how they are kept from a model."
      >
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
        <Form key={members.length} submit="Add this person" onSubmit={add}>
          <FieldRow>
            <TextField label="Full name" name="name" autoFocus={members.length > 0} required maxLength={100} />
            <SelectField label="Role" name="role" choices={ROLES} />
          </FieldRow>
        </Form>
      </Card>
      {accounts.length > 0 && <Owners />}
      <div className="inline">
        <Button kind={members.length > 0 ? "primary" : "plain"} onClick={next}>
          {members.length > 0 ? "Continue" : "Skip for now"}
        </Button>
      </div>
    </>
  );
}

function Owners() {
  const setOwner = (account: string, owner: string) =>
    act("edit_account", { account, owner: owner || null }).catch(toastError);
  return (
    <Card title="Whose is each account?" lead="A forecast also needs each balance, which not every file states.">
      <Loaded query={useTool("accounts", {})}>
        {({ accounts }) => (
          <List>
            {accounts.map(({ account, type, owner, balance, owed, currency, as_of }) => (
              <Row
                key={account}
                title={account}
                detail={as_of ? <Money value={balance ?? owed} currency={currency} /> : "Balance unknown"}
                actions={
                  <>
                    {!as_of && <BalanceButton account={account} type={type} />}
                    <MemberField
                      bare
                      joint
                      label={`Owner of ${account}`}
                      none="Not said"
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
