import { signInWith } from "../../api/session.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Form } from "../../ui/form.tsx";

/** Where a pairing link leads. It waits for a press, so that a chat app's preview does not use the link up. */
export default function PairPage() {
  return (
    <Card>
      <h1>{t("entry.pair")}</h1>
      <p>{t("entry.pair_warning")}</p>
      <Form submit={t("entry.pair")} onSubmit={() => signInWith(location.href).then(() => location.replace("/"))} />
    </Card>
  );
}
