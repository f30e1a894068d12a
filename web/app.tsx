import { lazy, Suspense } from "react";
import { HouseholdContext } from "./api/household.ts";
import { useRead } from "./api/queries.ts";
import { useSession } from "./api/session.ts";
import { followCountry } from "./format/locale.ts";
import { SignInPage } from "./pages/sign-in.tsx";
import { Alone } from "./shell/alone.tsx";
import { Shell } from "./shell/shell.tsx";
import { Loaded } from "./ui/states.tsx";

// These are reached from outside, signed in or not, and stand without the menu.
const ENTRY_PAGES = new Map([
  ["/consent", lazy(() => import("./pages/entry/consent.tsx"))],
  ["/pair", lazy(() => import("./pages/entry/pair.tsx"))],
]);

export function App() {
  const Entry = ENTRY_PAGES.get(location.pathname);
  if (!Entry) return <Inside />;
  return (
    <Alone>
      <Suspense>
        <Entry />
      </Suspense>
    </Alone>
  );
}

function Inside() {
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
