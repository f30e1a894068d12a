import { Ellipsis, LogOut } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { signOut } from "../api/session.ts";
import { t } from "../messages/text.ts";
import { Dialog } from "../ui/dialog.tsx";
import { toastError } from "../ui/toast.tsx";
import { Brand } from "./alone.tsx";
import styles from "./menu.module.css";
import { SECTIONS, type Section, sectionAt } from "./sections.ts";

/** A side bar on a wide screen, and a bottom bar on a phone. */
export function Menu() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <nav className={styles.side} aria-label={t("common.menu")}>
        <Brand />
        <div className={styles.links}>
          <Links sections={SECTIONS} />
          <SignOut />
        </div>
      </nav>
      <nav className={styles.bottom} aria-label={t("common.menu")}>
        <Links sections={SECTIONS.filter(({ main }) => main)} />
        <button type="button" onClick={() => setOpen(true)}>
          <Ellipsis /> {t("common.more")}
        </button>
      </nav>
      {isOpen && (
        <Dialog title={t("common.more")} onClose={close}>
          <div className={styles.links}>
            <Links sections={SECTIONS.filter(({ main }) => !main)} onClick={close} />
            <SignOut />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Links({ sections, onClick }: { sections: Section[]; onClick?(): void }) {
  const current = sectionAt(useLocation()[0]);
  return sections.map(({ path, label, icon: Icon }) => (
    <Link key={path} href={path} aria-current={path === current?.path ? "page" : undefined} onClick={onClick}>
      <Icon /> {label}
    </Link>
  ));
}

function SignOut() {
  return (
    <button type="button" onClick={() => signOut().catch(toastError)}>
      <LogOut /> {t("common.sign_out")}
    </button>
  );
}
