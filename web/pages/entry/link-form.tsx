import { refresh } from "../../api/queries.ts";
import { signInWith } from "../../api/session.ts";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";

/** Signs in with a pasted link, without leaving the page. */
export function LinkForm() {
  return (
    <Form submit="Sign in" onSubmit={(values) => signInWith(values.text("link")).then(refresh)}>
      <TextField
        name="link"
        label="Sign-in or pairing link"
        hint="Where you are already signed in, Settings → Devices makes one."
        required
      />
    </Form>
  );
}
