import { useHousehold } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { day, moment } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { type Choice, SelectField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { Row } from "../../../ui/list.tsx";
import { toast } from "../../../ui/toast.tsx";
import { bankFigures } from "./figures.ts";
import { type BankLink, syncNow } from "./sync-now.ts";

type LinkedAccount = BankLink["accounts"][number];

// No account's name starts with a space.
const [NEW, IGNORED] = [" new", " ignored"];

/** An account at the bank, and where its transactions go. */
export function AccountRow({ account: linked }: { account: LinkedAccount }) {
  const { id, name, ending, state, account, syncedUntil, lastSyncAt } = linked;
  const title = ending && !name.includes(ending) ? `${name} ··${ending}` : name;
  const goesTo = account ? t("banks.goes_to", { account }) : t("banks.goes_to_new");
  const detail = {
    synced: syncedUntil ? `${goesTo} · ${t("banks.up_to", { date: day(syncedUntil) })}` : goesTo,
    ask: <span className="warn">{t("banks.unplaced")}</span>,
    ignored: t("banks.ignored"),
  }[state];
  const stop = () =>
    place(id, IGNORED).then(() => toast(t("banks.stopped", { name }), () => place(id, account ?? NEW)));
  const action =
    state === "synced" || account ? (
      <Button small kind="quiet" onClick={state === "synced" ? stop : () => place(id, account ?? NEW)}>
        {t("banks.toggle", { state })}
      </Button>
    ) : (
      <DialogButton
        small
        kind={state === "ask" ? "primary" : "quiet"}
        text={t("banks.choose")}
        title={t("banks.where", { name: title })}
      >
        <Destination linked={linked} />
      </DialogButton>
    );
  return (
    <Row title={title} detail={detail} actions={action}>
      {state === "synced" && lastSyncAt && <div className="quiet small">{bankFigures(linked, moment(lastSyncAt))}</div>}
    </Row>
  );
}

function Destination({ linked: { id, currency, suggested } }: { linked: LinkedAccount }) {
  const fitting = useHousehold().accounts.filter((account) => account.currency === currency && account.type !== "cash");
  const choices: Choice[] = [
    ...fitting.map(({ name }): Choice => [name, name]),
    [NEW, t("banks.new_account")],
    [IGNORED, t("banks.ignore")],
  ];
  return (
    <Form submit={t("common.save")} onSubmit={({ all }) => place(id, all("to")[0] ?? NEW)}>
      <SelectField
        label={t("common.account")}
        name="to"
        choices={choices}
        defaultValue={suggested ?? NEW}
        hint={t("banks.where_hint")}
      />
    </Form>
  );
}

async function place(id: number, choice: string): Promise<void> {
  const to = choice === NEW ? "new" : choice === IGNORED ? "ignored" : { account: choice };
  const { link } = await act("map_bank_account", { id, to });
  if (to !== "ignored") await syncNow(link);
}
