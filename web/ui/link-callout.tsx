import type { ComponentProps } from "react";
import { LinkButton } from "./button.tsx";
import { Callout } from "./states.tsx";

type Props = Omit<ComponentProps<typeof Callout>, "action"> & { to?: string; text: string };

/** A `Callout` with a button that says `text` and leads to `to`. Without that address, it has no button. */
export function LinkCallout({ to, text, ...callout }: Props) {
  const link = to && (
    <LinkButton small to={to}>
      {text}
    </LinkButton>
  );
  return <Callout {...callout} action={link} />;
}
