import { HouseholdContext } from "./api/household.ts";
import { useRead } from "./api/queries.ts";
import { useSession } from "./api/session.ts";
import { followCountry } from "./format/locale.ts";
import { SignInPage } from "./pages/sign-in.tsx";
import { Alone } from "./shell/alone.tsx";
import { Shell } from "./shell/shell.tsx";
import { Loaded } from "./ui/states.tsx";

export function App() {
  const session = useSession();
  if (session.data?.signed_in) return <SignedIn />;
  return (
    <Alone>
      <Loaded query={session}>{() => <SignInPage />}</Loaded>
    </Alone>
  );
}

function SignedIn() {
  const household = useRead("read_household", {});
  if (!household.data) {
    return (
      <Alone>
        <Loaded query={household}>{() => null}</Loaded>
      </Alone>
    );
  }
  followCountry(household.data.country);
  return (
    <HouseholdContext value={household.data}>
      <Shell />
    </HouseholdContext>
  );
}
