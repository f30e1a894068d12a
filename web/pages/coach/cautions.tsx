import type { ReactNode } from "react";
import { rich } from "../../messages/text.ts";
import { Callout } from "../../ui/states.tsx";

const strong = (inside: ReactNode) => <strong>{inside}</strong>;

/** What the checks found wrong with a model's text. */
export function Cautions({ unverified, suspicious }: { unverified: string[]; suspicious: boolean }) {
  const [count, figures] = [unverified.length, unverified.join("; ")];
  return (
    <>
      {count > 0 && <Callout tone="warn">{rich("coach.unverified", { strong, count, figures })}</Callout>}
      {suspicious && <Callout tone="warn">{rich("coach.suspicious", { strong })}</Callout>}
    </>
  );
}
