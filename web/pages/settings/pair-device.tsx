import { useState } from "react";
import { encode } from "uqr";
import type { ActionResult } from "../../../functions/api-types.ts";
import { read } from "../../api/queries.ts";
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
        <p>
          {public_url
            ? "Scan this with the device's camera, or open the link on it."
            : "Open this link in another browser on this computer."}
        </p>
        {public_url && <QrCode text={pairing.link} />}
        <Copyable what="the link" text={pairing.link} />
        <Callout tone="warn">
          It works once, within {pairing.minutes} minutes. Whoever opens it sees everything.
        </Callout>
      </>
    );
  }

  const create = async (values: Values) =>
    setPairing(await read("pair_device", { name: values.text("name"), member: values.optionalText("member") }));
  return (
    <Form submit="Make a link" staysOpen onSubmit={create}>
      <TextField name="name" label="Device" placeholder="Phone" maxLength={60} required />
      {adults.length > 0 && (
        <SelectField
          name="member"
          label="Whose is it?"
          hint="The history records who made each change."
          choices={[...adults.map(({ id, name }) => [id, name] as const), ["", "Shared"]]}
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
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ width: "14rem", height: "14rem", justifySelf: "center", borderRadius: "var(--radius-s)" }}
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
