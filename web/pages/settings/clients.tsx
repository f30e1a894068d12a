import { Plug, Plus } from "lucide-react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { ConnectApp } from "./connect-app.tsx";
import { RemoteOff } from "./remote-off.tsx";
import { RevokeButton } from "./revoke-button.tsx";
import { SCOPE_LABELS } from "./scope-field.tsx";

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
    <DialogButton kind="primary" icon={Plus} text="Connect an app" title="Connect an app">
      <ConnectApp url={`${origin}/mcp`} />
    </DialogButton>
  );
  return (
    <Card title="Apps with a token" lead="Ask about your money from an AI app that you already use." actions={connect}>
      {tokens.length === 0 ? (
        <Empty icon={Plug} title="No app has a token">
          A connected app sees amounts, dates, categories and brand names, but not who you are.
        </Empty>
      ) : (
        <List>
          {tokens.map(({ id, name, scope, createdAt, isHeld }) => (
            <Row
              key={id}
              title={name}
              detail={`${SCOPE_LABELS[scope]} · made ${moment(createdAt)}${isHeld ? " · held back by a restore" : ""}`}
              actions={
                <>
                  {isHeld && (
                    <Button small onClick={() => act("resume_token", { name })}>
                      Turn on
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
    <Card title="Apps elsewhere" lead="Such as Claude on the web or on your phone. Each asks for your consent first.">
      {public_url ? (
        <>
          <p>In the app, add a custom connector or MCP server with this address:</p>
          <Copyable what="the address" text={`${public_url}/mcp`} />
        </>
      ) : (
        <RemoteOff />
      )}
      {clients.length > 0 && (
        <List>
          {clients.map(({ id, name, host, scope, lastSeenAt }) => (
            <Row
              key={id}
              title={<bdi>{name}</bdi>}
              detail={`Client ${id}, at ${host} · ${SCOPE_LABELS[scope]} · ${lastSeenAt ? `used ${moment(lastSeenAt)}` : "not used yet"}`}
              actions={<RevokeButton name={name} revoke={() => act("revoke_client", { id })} />}
            />
          ))}
        </List>
      )}
    </Card>
  );
}
