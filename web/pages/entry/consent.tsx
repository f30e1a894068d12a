import { useState } from "react";
import type { ActionArguments, ActionResult } from "../../../functions/api-types.ts";
import { read, useRead } from "../../api/queries.ts";
import { useSession } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Form } from "../../ui/form.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { ScopeField, scopeIn } from "../settings/scope-field.tsx";
import styles from "./consent.module.css";
import { LinkForm } from "./link-form.tsx";

type Request = Extract<ActionResult<"review_client_request">, { step: "decide" }>;

/** Where the owner answers a remote MCP client. The request stays in the address while they sign in. */
export default function ConsentPage() {
  return (
    <Card>
      <h1>Connect an AI app</h1>
      <Loaded query={useSession()}>{({ signed_in }) => (signed_in ? <Review /> : <SignInFirst />)}</Loaded>
    </Card>
  );
}

function SignInFirst() {
  return (
    <>
      <p>An app is asking for access. Sign in at this address to see which, and to answer.</p>
      <LinkForm />
      <p className="quiet small">Or get a link with this command, on the computer that runs Household Coach:</p>
      <Copyable what="the command" text="coach device pair Laptop" />
    </>
  );
}

function Review() {
  const [mayLookUp, setMayLookUp] = useState(false);
  const review = useRead("review_client_request", { query: location.search, look_up: mayLookUp });
  return (
    <Loaded query={review}>
      {(request) =>
        request.step === "decide" ? (
          <Decision {...request} />
        ) : (
          <>
            <p>
              This app describes itself at <strong className={styles.foreign}>{request.host}</strong>. Reading that
              shows the site your server's internet address, and nothing else. If you did not expect this, close the
              page.
            </p>
            <div className="inline">
              <Button kind="primary" busy={review.isFetching} onClick={() => setMayLookUp(true)}>
                Read its description
              </Button>
            </div>
          </>
        )
      }
    </Loaded>
  );
}

// The page leaves by script: the content security policy lets no form lead to another site.
async function answer(answer: ActionArguments<"answer_client_request">["answer"]): Promise<void> {
  location.replace((await read("answer_client_request", { query: location.search, answer })).redirect);
}

function Decision({ name, described_at, redirect_host, redirect_uri, is_local, scope }: Request) {
  return (
    <>
      <dl className={styles.request}>
        <dt>{described_at ? `Its name, according to ${described_at}` : "It calls itself"}</dt>
        <dd>
          <bdi>{name}</bdi>
        </dd>
        <dt>Access goes to</dt>
        <dd>
          {redirect_host}
          <code>{redirect_uri}</code>
        </dd>
      </dl>
      <Callout tone="warn">
        {is_local
          ? "That is a program on this device, and any program can give any name."
          : "Any app can give any name, so check that you know this address."}{" "}
        Allow it only if you started connecting it just now.
      </Callout>
      <p>
        It will see your amounts, dates, categories and brand names, but not the names of people or accounts. You can
        end its access in Settings.
      </p>
      <Form
        submit="Allow"
        onSubmit={(values) => answer(scopeIn(values))}
        extra={<Button onClick={() => answer("deny")}>Refuse</Button>}
      >
        <ScopeField most={scope} />
      </Form>
    </>
  );
}
