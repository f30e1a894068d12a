import { t } from "../../messages/text.ts";
import { Copyable } from "../../ui/copy.tsx";

/** An address of the server for other machines, under `lead`. While there is none, it says how to get one. */
export function PublicAddress({ address, lead }: { address: string | null; lead: string }) {
  return (
    <>
      <p className={address ? undefined : "quiet"}>{address ? lead : t("settings.remote_off")}</p>
      <Copyable
        what={address ? "address" : "command"}
        text={address || "coach config set server.public_url https://coach.example.org"}
      />
    </>
  );
}
