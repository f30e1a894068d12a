import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { RequestError } from "../../../api/request.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import { type BankLink, proceed, syncNow } from "./sync-now.ts";
import { TokenField } from "./token-field.tsx";

/** Asks for consent again: on the bank's page, or with a new token if there is a `tokenUrl`. */
export function Renew({ link: { id, state }, tokenUrl }: { link: BankLink; tokenUrl?: string }) {
  const kind = state === "ok" || state === "failing" ? "quiet" : "primary";
  const text = t("banks.renew_consent", { state });
  const renew = async (token?: string) => proceed(await act("reconsent_bank", { link: id, token }));
  if (!tokenUrl) {
    return (
      <Button small kind={kind} onClick={() => renew()}>
        {text}
      </Button>
    );
  }
  return (
    <DialogButton small kind={kind} text={text} title={text}>
      <Form submit={t("banks.renew")} onSubmit={(values) => renew(values.text("token"))}>
        <TokenField url={tokenUrl} />
      </Form>
    </DialogButton>
  );
}

/** A button that finishes a link by hand, when the bank's page could not send the user back. */
export function FinishVisit({ id, needsAddress }: { id: number; needsAddress: boolean }) {
  const text = t("banks.consented");
  if (!needsAddress) {
    return (
      <Button small onClick={() => syncNow(id)}>
        {text}
      </Button>
    );
  }
  return (
    <DialogButton small text={text} title={t("banks.finish_link")}>
      <Form
        submit={t("banks.finish")}
        onSubmit={async (values) => syncNow((await act("finish_bank_visit", { address: values.text("address") })).id)}
      >
        <TextField label={t("banks.address")} name="address" required hint={t("banks.address_hint")} />
      </Form>
    </DialogButton>
  );
}

export function Unlink({ link: { id, label } }: { link: BankLink }) {
  const [force, setForce] = useState(false);
  const unlink = async () => {
    const { todo } = await act("unlink_bank", { link: id, force }).catch((error) => {
      setForce(error instanceof RequestError && error.code === "revoke_failed");
      throw error;
    });
    toast(t("banks.unlinked", { bank: label, todo: todo ?? "" }));
  };
  return (
    <DialogButton small kind="quiet" text={t("banks.unlink")} title={t("banks.unlink_bank", { bank: label })}>
      <Form submit={force ? t("banks.forget") : t("banks.unlink")} danger onSubmit={unlink}>
        <p>{t("banks.unlink_means")}</p>
      </Form>
    </DialogButton>
  );
}
