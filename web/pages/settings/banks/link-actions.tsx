import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { RequestError } from "../../../api/request.ts";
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
  const text = state === "pending" ? "Start again" : "Renew consent";
  const renew = async (token?: string) => proceed(await act("reconsent_bank", { id, token }));
  if (!tokenUrl) {
    return (
      <Button small kind={kind} onClick={() => renew()}>
        {text}
      </Button>
    );
  }
  return (
    <DialogButton small kind={kind} text={text} title={text}>
      <Form submit="Renew" onSubmit={(values) => renew(values.text("token"))}>
        <TokenField url={tokenUrl} />
      </Form>
    </DialogButton>
  );
}

/** For a visit from which the bank could not send the user back. */
export function FinishVisit({ id, needsAddress }: { id: number; needsAddress: boolean }) {
  const text = "I have consented";
  if (!needsAddress) {
    return (
      <Button small onClick={() => syncNow(id)}>
        {text}
      </Button>
    );
  }
  return (
    <DialogButton small text={text} title="Finish the link">
      <Form
        submit="Finish"
        onSubmit={async (values) => syncNow((await act("finish_bank_visit", { address: values.text("address") })).id)}
      >
        <TextField
          label="Address"
          name="address"
          required
          hint="If the bank sent you to a page that did not load, paste that page's whole address."
        />
      </Form>
    </DialogButton>
  );
}

export function Unlink({ link: { id, label } }: { link: BankLink }) {
  const [force, setForce] = useState(false);
  const unlink = async () => {
    const { todo } = await act("unlink_bank", { id, force }).catch((error) => {
      setForce(error instanceof RequestError && error.code === "revoke_failed");
      throw error;
    });
    toast(`${label} is unlinked. ${todo ?? ""}`);
  };
  return (
    <DialogButton small kind="quiet" text="Unlink" title={`Unlink ${label}?`}>
      <Form submit={force ? "Forget it anyway" : "Unlink"} danger onSubmit={unlink}>
        <p>Nothing more is read from this bank. Its accounts, its transactions and your edits stay.</p>
      </Form>
    </DialogButton>
  );
}
