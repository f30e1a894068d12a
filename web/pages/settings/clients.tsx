import { Plug, Plus } from "lucide-react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { ConnectApp } from "./connect-app.tsx";
import { PublicAddress } from "./public-address.tsx";
import { RevokeButton } from "./revoke-button.tsx";

type Clients = ActionResult<"list_clients">;

export default function ClientsSettings() {
  return (
    <Loaded query={useRead("list_clients", {})}>
      {(clients) => (
        <>
          <Tokens {...clients} />
          <RemoteClients {...clients} />
        </>
      )}
    </Loaded>
  );
}

function Tokens({ tokens, origin }: Clients) {
  const connect = (
    <DialogButton kind="primary" icon={Plus} text={t("settings.connect_app")} title={t("settings.connect_app")}>
      <ConnectApp url={`${origin}/mcp`} />
    </DialogButton>
  );
  return (
    <Card title={t("settings.tokens")} lead={t("settings.tokens_lead")} actions={connect}>
      {tokens.length === 0 ? (
        <Empty icon={Plug} title={t("settings.no_token")}>
          {t("settings.app_sees")}
        </Empty>
      ) : (
        <List>
          {tokens.map(({ id, name, scope, createdAt, isHeld }) => (
            <Row
              key={id}
              title={name}
              detail={t("settings.token", { scope: t(`settings.scope.${scope}`), made: moment(createdAt), isHeld })}
              actions={
                <>
                  {isHeld && (
                    <Button small onClick={() => act("resume_token", { name })}>
                      {t("settings.resume")}
                    </Button>
                  )}
                  <RevokeButton name={name} revoke={() => act("revoke_token", { name })} />
                </>
              }
            />
          ))}
        </List>
      )}
    </Card>
  );
}

function RemoteClients({ clients, public_url }: Clients) {
  return (
    <Card title={t("settings.clients")} lead={t("settings.clients_lead")}>
      <PublicAddress address={public_url && `${public_url}/mcp`} lead={t("settings.connector")} />
      {clients.length > 0 && (
        <List>
          {clients.map(({ id, name, host, scope, lastSeenAt }) => (
            <Row
              key={id}
              title={<bdi>{name}</bdi>}
              detail={t("settings.client", {
                id,
                host,
                scope: t(`settings.scope.${scope}`),
                used: lastSeenAt ? moment(lastSeenAt) : "never",
              })}
              actions={<RevokeButton name={name} revoke={() => act("revoke_client", { id })} />}
            />
          ))}
        </List>
      )}
    </Card>
  );
}
