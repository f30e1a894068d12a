import { Plus } from "lucide-react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { ListCard } from "../../ui/cards.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import { PairDevice } from "./pair-device.tsx";
import { PublicAddress } from "./public-address.tsx";
import { RevokeButton } from "./revoke-button.tsx";

export default function DevicesSettings() {
  // Pairing ends on another device, and nothing tells this page.
  const query = useRead("list_devices", {}, { everyMs: 3000 });
  return (
    <Loaded query={query}>
      {(list) => (
        <>
          <Devices {...list} />
          <Card title={t("settings.other_devices")}>
            <PublicAddress address={list.public_url} lead={t("settings.device_address")} />
          </Card>
        </>
      )}
    </Loaded>
  );
}

function Devices(list: ActionResult<"list_devices">) {
  const pair = (
    <DialogButton kind="primary" icon={Plus} text={t("settings.pair")} title={t("settings.pair")}>
      <PairDevice {...list} />
    </DialogButton>
  );
  return (
    <ListCard title={t("settings.signed_in")} lead={t("settings.signed_in_lead")} actions={pair}>
      {list.devices.map(({ id, name, member, lastSeenAt, isThis }) => {
        const title = name ?? t("settings.unpaired");
        const owner = list.adults.find((adult) => adult.id === member)?.name;
        return (
          <Row
            key={id}
            title={title}
            detail={[owner, lastSeenAt && t("settings.last_used", { at: moment(lastSeenAt) })]
              .filter(Boolean)
              .join(" · ")}
            actions={
              isThis ? (
                <Badge tone="accent">{t("settings.this_device")}</Badge>
              ) : (
                <RevokeButton name={title} revoke={() => act("revoke_device", { id })} />
              )
            }
          />
        );
      })}
    </ListCard>
  );
}
