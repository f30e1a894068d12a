import { useState } from "react";
import { encode } from "uqr";
import type { ActionResult } from "../../../functions/api-types.ts";
import { read } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Copyable } from "../../ui/copy.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Callout } from "../../ui/states.tsx";

/** Asks whose device it is, then shows the link that pairs it. */
export function PairDevice({ adults, public_url }: ActionResult<"list_devices">) {
  const [pairing, setPairing] = useState<ActionResult<"pair_device">>();
  if (pairing) {
    return (
      <>
        <p>{public_url ? t("settings.scan") : t("settings.open_here")}</p>
        {public_url && <QrCode text={pairing.link} />}
        <Copyable what="link" text={pairing.link} />
        <Callout tone="warn">{t("settings.link_once", { minutes: pairing.minutes })}</Callout>
      </>
    );
  }

  const create = async (values: Values) =>
    setPairing(await read("pair_device", { name: values.text("name"), member: values.optionalText("member") }));
  return (
    <Form submit={t("settings.make_link")} staysOpen onSubmit={create}>
      <TextField
        name="name"
        label={t("settings.device")}
        placeholder={t("settings.device_example")}
        maxLength={60}
        required
      />
      {adults.length > 0 && (
        <SelectField
          name="member"
          label={t("settings.whose")}
          hint={t("settings.whose_hint")}
          choices={[...adults.map(({ id, name }) => [id, name] as const), ["", t("settings.shared")]]}
        />
      )}
    </Form>
  );
}

// Black on white in either theme: some cameras cannot read a code the other way round.
function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={t("settings.qr_code")}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ width: "14rem", height: "14rem", justifySelf: "center", borderRadius: "var(--radius-s)" }}
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
