import { t } from "../messages/text.ts";
import { Card } from "../ui/card.tsx";
import { Copyable } from "../ui/copy.tsx";
import { LinkForm } from "./entry/link-form.tsx";

export function SignInPage() {
  const isLinkUsed = new URLSearchParams(location.search).get("link") === "used";
  return (
    <Card>
      <h1>{isLinkUsed ? t("entry.link_used") : t("entry.sign_in")}</h1>
      <p>{t("entry.no_password")}</p>
      <Copyable text="coach open" />
      <p>{t("entry.elsewhere")}</p>
      <LinkForm />
    </Card>
  );
}
