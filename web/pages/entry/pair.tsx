import { signInWith } from "../../api/session.ts";
import { Card } from "../../ui/card.tsx";
import { Form } from "../../ui/form.tsx";

/** Where a pairing link leads. It waits for a press, so that a chat app's preview does not use the link up. */
export default function PairPage() {
  return (
    <Card>
      <h1>Pair this device</h1>
      <p>
        This browser will stay signed in, and will see all of the household's money. Pair only a device of your own.
      </p>
      <Form submit="Pair this device" onSubmit={() => signInWith(location.href).then(() => location.replace("/"))} />
    </Card>
  );
}
