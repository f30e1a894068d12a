import { Card } from "../ui/card.tsx";
import { Copyable } from "../ui/copy.tsx";
import { LinkForm } from "./entry/link-form.tsx";

export function SignInPage() {
  const isLinkUsed = new URLSearchParams(location.search).get("link") === "used";
  return (
    <Card>
      <h1>{isLinkUsed ? "That link no longer works" : "Sign in"}</h1>
      <p>There is no password. Each sign-in link works once, and this command on the same computer makes a new one:</p>
      <Copyable what="the command" text="coach open" />
      <p>On a phone or another computer, open a pairing link, or paste it here.</p>
      <LinkForm />
    </Card>
  );
}
