import { useState } from "react";
import type { ActionArguments, ActionResult } from "../../../functions/api-types.ts";
import { read, useRead } from "../../api/queries.ts";
import { useSession } from "../../api/session.ts";
import { rich, t } from "../../messages/text.ts";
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
      <h1>{t("entry.connect")}</h1>
      <Loaded query={useSession()}>{({ signed_in }) => (signed_in ? <Review /> : <SignInFirst />)}</Loaded>
    </Card>
  );
}

function SignInFirst() {
  return (
    <>
      <p>{t("entry.sign_in_first")}</p>
      <LinkForm />
      <p className="quiet small">{t("entry.get_link")}</p>
      <Copyable text="coach device pair Laptop" />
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
            <p>{rich("entry.described_at", { host: <strong className={styles.foreign}>{request.host}</strong> })}</p>
            <div className="inline">
              <Button kind="primary" busy={review.isFetching} onClick={() => setMayLookUp(true)}>
                {t("entry.look_up")}
              </Button>
            </div>
          </>
        )
      }
    </Loaded>
  );
}

// The redirect is made by script, since the content security policy lets no form lead to another site.
async function answer(answer: ActionArguments<"answer_client_request">["answer"]): Promise<void> {
  location.replace((await read("answer_client_request", { query: location.search, answer })).redirect);
}

function Decision({ name, described_at, redirect_host, redirect_uri, is_local, scope }: Request) {
  return (
    <>
      <dl className={styles.request}>
        <dt>{described_at ? t("entry.vouched_name", { host: described_at }) : t("entry.own_name")}</dt>
        <dd>
          <bdi>{name}</bdi>
        </dd>
        <dt>{t("entry.goes_to")}</dt>
        <dd>
          {redirect_host}
          <code>{redirect_uri}</code>
        </dd>
      </dl>
      <Callout tone="warn">{t(is_local ? "entry.check_local" : "entry.check_address")}</Callout>
      <p>{t("entry.will_see")}</p>
      <Form
        submit={t("entry.allow")}
        onSubmit={(values) => answer(scopeIn(values))}
        extra={<Button onClick={() => answer("deny")}>{t("entry.refuse")}</Button>}
      >
        <ScopeField most={scope} />
      </Form>
    </>
  );
}
