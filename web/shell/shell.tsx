import { Compass } from "lucide-react";
import { lazy, Suspense, useEffect } from "react";
import { useLocation } from "wouter";
import { useHousehold } from "../api/household.ts";
import { leaveDemo } from "../api/session.ts";
import { t } from "../messages/text.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { Toasts } from "../ui/toast.tsx";
import { CopyBar } from "./copy-bar.tsx";
import { Guard } from "./guard.tsx";
import { Menu } from "./menu.tsx";
import { sectionAt } from "./sections.ts";
import styles from "./shell.module.css";

const WelcomePage = lazy(() => import("../pages/welcome/index.tsx"));

/** The menu, and the page that the address names. */
export function Shell() {
  const [location] = useLocation();
  const Shown = location === "/welcome" ? WelcomePage : (sectionAt(location)?.page ?? NoSuchPage);
  useEffect(() => {
    if (location) scrollTo(0, 0);
  }, [location]);
  return (
    <div className={styles.shell}>
      <a href="#page" className={styles.skip}>
        {t("common.skip")}
      </a>
      <Menu />
      <main id="page" tabIndex={-1} className={styles.main}>
        {useHousehold().is_demo && <DemoBar />}
        <CopyBar />
        <Guard key={location.split("/")[1]}>
          <Suspense fallback={<Loading />}>
            <Shown />
          </Suspense>
        </Guard>
      </main>
      <Toasts />
    </div>
  );
}

function DemoBar() {
  return (
    <div className={styles.demo}>
      <span>
        <strong>{t("common.demo")}</strong> <span className="wide-only">{t("common.demo_safe")}</span>
      </span>
      <Button small onClick={() => leaveDemo()}>
        {t("common.leave_demo")}
      </Button>
    </div>
  );
}

function NoSuchPage() {
  return (
    <Page title={t("common.no_page")}>
      <Empty
        icon={Compass}
        title={t("common.nowhere")}
        action={<LinkButton to="/">{t("common.go_home")}</LinkButton>}
      />
    </Page>
  );
}
