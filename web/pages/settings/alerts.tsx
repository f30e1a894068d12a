import { useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Badge } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { type AlertSettings, CHANNEL_NAMES, ChannelsCard } from "../alerts/channels.tsx";
import { MessageRulesCard } from "../alerts/message-rules.tsx";

const STATES = {
  sent: <Badge tone="good">Sent</Badge>,
  failed: <Badge tone="bad">Failed</Badge>,
  sending: <Badge tone="warn">Not confirmed</Badge>,
};

export default function AlertsSettings() {
  const turnOn = (
    <LinkButton small to="/settings/daily-run">
      Daily run
    </LinkButton>
  );
  return (
    <Loaded query={useRead("read_alert_settings", {})} lines={5}>
      {(settings) => (
        <>
          {!settings.is_scheduled && (
            <Callout tone="warn" action={turnOn}>
              Messages go out with the daily run, which is turned off.
            </Callout>
          )}
          <ChannelsCard {...settings} />
          <MessageRulesCard {...settings} />
          {settings.messages.length > 0 && <Messages {...settings} />}
        </>
      )}
    </Loaded>
  );
}

function Messages({ messages }: AlertSettings) {
  return (
    <Card title="Latest messages" lead="Word for word, as they left.">
      <List>
        {messages.map(({ id, channel, at, text, state, problem }) => (
          <Row
            key={id}
            title={<span style={{ whiteSpace: "pre-line" }}>{text}</span>}
            detail={`${CHANNEL_NAMES[channel]}, ${moment(at)}${problem ? `. ${problem}` : ""}`}
            value={STATES[state]}
          />
        ))}
      </List>
    </Card>
  );
}
