import type { ReactNode } from "react";
import { rich, t } from "../../../messages/text.ts";
import { TextField } from "../../../ui/fields.tsx";

/** SimpleFIN's setup token, and the way to the page that makes one. */
export function TokenField({ url }: { url: string }) {
  const link = (text: ReactNode) => (
    <a href={url} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
  const hint = rich("banks.token_hint", { link });
  return <TextField label={t("banks.token")} name="token" type="password" required hint={hint} />;
}
