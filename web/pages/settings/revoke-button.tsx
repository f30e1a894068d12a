import { rich, t } from "../../messages/text.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";

/** Ends the access of an app or a device, after asking. */
export function RevokeButton({ name, revoke }: { name: string; revoke(): Promise<unknown> }) {
  return (
    <DialogButton
      small
      text={t("settings.revoke")}
      aria-label={t("settings.revoke_named", { name })}
      title={t("settings.revoke_title")}
    >
      <Form danger submit={t("settings.revoke")} onSubmit={() => revoke().then(() => toast(t("settings.revoked")))}>
        <p>{rich("settings.revoke_warning", { name: <bdi>{name}</bdi> })}</p>
      </Form>
    </DialogButton>
  );
}
