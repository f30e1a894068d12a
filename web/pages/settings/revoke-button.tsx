import { DialogButton } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";

/** Ends the access of an app or a device, after asking. */
export function RevokeButton({ name, revoke }: { name: string; revoke(): Promise<unknown> }) {
  return (
    <DialogButton small text="Revoke" aria-label={`Revoke ${name}`} title="End its access?">
      <Form danger submit="Revoke" onSubmit={() => revoke().then(() => toast("Its access has ended."))}>
        <p>
          <bdi>{name}</bdi> is shut out at once. To come back, it has to be connected again.
        </p>
      </Form>
    </DialogButton>
  );
}
