import { refresh } from "../../api/queries.ts";
import { signInWith } from "../../api/session.ts";
import { t } from "../../messages/text.ts";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";

/** Signs in with a pasted link, without leaving the page. */
export function LinkForm() {
  return (
    <Form submit={t("entry.sign_in")} onSubmit={(values) => signInWith(values.text("link")).then(refresh)}>
      <TextField name="link" label={t("entry.link")} hint={t("entry.link_hint")} required />
    </Form>
  );
}
