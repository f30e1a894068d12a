import { ChevronLeft } from "lucide-react";
import { LinkButton } from "./button.tsx";

/** A link from one item's page back to its list. */
export function BackLink({ to, children }: { to: string; children: string }) {
  return (
    <div>
      <LinkButton small kind="quiet" icon={ChevronLeft} to={to}>
        {children}
      </LinkButton>
    </div>
  );
}
