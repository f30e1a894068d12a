import { Plus, Trash2 } from "lucide-react";
import type { RecordKind } from "../../../functions/api-types.ts";
import { read, refresh, useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogButton } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { RecordForm } from "./form/record-form.tsx";
import type { Fields } from "./form/values.ts";
import { nameOf, parameterOf } from "./kinds.ts";
import { useFresh } from "./use-fresh.ts";

/** Opens a record's form, or an empty one for `new`. */
export function useOpenRecord(kind: RecordKind): (id: string | undefined) => void {
  return useParameter(parameterOf(kind))[1];
}

export function AddButton({ kind, primary }: { kind: RecordKind; primary?: boolean }) {
  const open = useOpenRecord(kind);
  return (
    <Button small={!primary} kind={primary ? "primary" : "plain"} icon={Plus} onClick={() => open("new")}>
      {t("household.add", { kind })}
    </Button>
  );
}

/** The form of the record that the address names, if it names one. */
export function RecordDialog({ kind, start }: { kind: RecordKind; start?: Fields }) {
  const [id, open] = useParameter(parameterOf(kind));
  const query = useFresh(useRead("read_records", { kind }));
  if (!id) return null;
  const close = () => open(undefined);
  return (
    <Loaded query={query} lines={0}>
      {({ form, records }) => {
        const record = records.find((each) => each.id === id) ?? records.find(({ file }) => file.includes(`/${id}.`));
        if (!record && id !== "new") return <Callout>{t("household.no_such_record")}</Callout>;
        const name = record && nameOf(kind, record);
        const remove = record && <Remove kind={kind} id={record.id} name={name ?? ""} onRemoved={close} />;
        return (
          <Dialog key={id} shape="side" title={name ?? t("household.add", { kind })} onClose={close}>
            <RecordForm {...{ kind, form, record, start }} extra={remove} />
          </Dialog>
        );
      }}
    </Loaded>
  );
}

function Remove({ kind, id, name, onRemoved }: { kind: RecordKind; id: string; name: string; onRemoved(): void }) {
  const remove = async () => {
    // The form closes before the reload, which would find its record gone.
    await read("remove_record", { kind, id });
    onRemoved();
    await refresh();
    toast(t("household.removed"));
  };
  return (
    <DialogButton kind="danger" icon={Trash2} text={t("common.remove")} title={t("household.remove_record", { name })}>
      <Form danger submit={t("common.remove")} onSubmit={remove}>
        <p>{t("household.remove_help", { kind })}</p>
      </Form>
    </DialogButton>
  );
}
