import { Landmark, Sparkles } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { enterDemo } from "../../api/session.ts";
import { count } from "../../format/figures.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Importer } from "../importing/importer.tsx";
import { useUploads } from "../importing/use-uploads.ts";
import { RestoreCard } from "./restore.tsx";
import type { Restored } from "./restored.tsx";

export function FilesStep({ next, onRestored }: { next(): void; onRestored(restored: Restored): void }) {
  const { accounts } = useHousehold();
  const uploads = useUploads();
  const waiting = uploads.list.length;
  return (
    <>
      <Importer uploads={uploads} />
      {accounts.length > 0 && (
        <div className="inline">
          <Button kind={waiting > 0 ? "plain" : "primary"} onClick={next}>
            {waiting > 0 ? `Continue without ${count(waiting, "file")}` : "Continue"}
          </Button>
          {waiting === 0 && <LinkButton to="/spending">See where my money went</LinkButton>}
        </div>
      )}
      {waiting + uploads.receipt.length === 0 && <OtherWays />}
      {waiting + accounts.length === 0 && <RestoreCard onRestored={onRestored} />}
    </>
  );
}

function OtherWays() {
  return (
    <>
      <p className="quiet small">
        Your bank's site has an export or download button beside your transactions. Three months is enough to start; a
        year or two also finds yearly bills.
      </p>
      <div className="tiles">
        <Card title="Look around first" lead="An invented household with two years of data, kept apart from yours.">
          <div className="inline">
            <Button icon={Sparkles} onClick={enterDemo}>
              Try the demo
            </Button>
          </div>
        </Card>
        <Card
          title="Or link a bank"
          lead="New transactions arrive each day, through SimpleFIN, Plaid or Enable Banking."
        >
          <div className="inline">
            <LinkButton icon={Landmark} to="/settings/banks">
              Link a bank
            </LinkButton>
          </div>
        </Card>
      </div>
    </>
  );
}
