import { Plus } from "lucide-react";
import { useEffect } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { Card } from "../../ui/card.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Badge } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import { PairDevice } from "./pair-device.tsx";
import { RemoteOff } from "./remote-off.tsx";
import { RevokeButton } from "./revoke-button.tsx";

export default function DevicesSettings() {
  const query = useRead("list_devices", {});
  // Pairing ends on another device, and nothing tells this page.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || query.refetch(), 3000);
    return () => clearInterval(timer);
  }, [query.refetch]);
  return (
    <Loaded query={query}>
      {(list) => (
        <>
          <Devices {...list} />
          <Card title="From other devices">
            {list.public_url ? (
              <>
                <p>A paired phone or laptop opens Household Coach at this address:</p>
                <Copyable what="the address" text={list.public_url} />
              </>
            ) : (
              <RemoteOff />
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}

function Devices(list: ActionResult<"list_devices">) {
  const pair = (
    <DialogButton kind="primary" icon={Plus} text="Pair a device" title="Pair a device">
      <PairDevice {...list} />
    </DialogButton>
  );
  return (
    <Card title="Signed in" lead="Each of these sees everything, and can make changes." actions={pair}>
      <List>
        {list.devices.map(({ id, name, member, lastSeenAt, isThis }) => {
          const title = name ?? "Browser with a sign-in link";
          const owner = list.adults.find((adult) => adult.id === member)?.name;
          return (
            <Row
              key={id}
              title={title}
              detail={[owner, lastSeenAt && `Last used ${moment(lastSeenAt)}`].filter(Boolean).join(" · ")}
              actions={
                isThis ? (
                  <Badge tone="accent">This device</Badge>
                ) : (
                  <RevokeButton name={title} revoke={() => act("revoke_device", { id })} />
                )
              }
            />
          );
        })}
      </List>
    </Card>
  );
}
