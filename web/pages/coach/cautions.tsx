import { Callout } from "../../ui/states.tsx";

/** What the checks found wrong with a model's text. */
export function Cautions({ unverified, suspicious }: { unverified: string[]; suspicious: boolean }) {
  return (
    <>
      {unverified.length > 0 && (
        <Callout tone="warn">
          <strong>Not verified: {unverified.join("; ")}.</strong> Your data does not bear{" "}
          {unverified.length === 1 ? "this figure out. Do not rely on it." : "these figures out. Do not rely on them."}
        </Callout>
      )}
      {suspicious && (
        <Callout tone="warn">
          <strong>Read this with care.</strong> Some text in your bank data reads like an instruction to the model, and
          may have swayed it.
        </Callout>
      )}
    </>
  );
}
