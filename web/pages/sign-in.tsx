import { Card } from "../ui/card.tsx";
import { Copyable } from "../ui/copy.tsx";

export function SignInPage() {
  const isLinkUsed = new URLSearchParams(location.search).get("link") === "used";
  return (
    <Card>
      <h1>{isLinkUsed ? "That link no longer works" : "Sign in"}</h1>
      <p>There is no password. Each sign-in link works once, and this command on the same computer makes a new one:</p>
      <Copyable what="the command" text="coach open" />
    </Card>
  );
}
