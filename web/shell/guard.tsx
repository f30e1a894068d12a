import { Component, type ReactNode } from "react";
import { t } from "../messages/text.ts";
import { Problem } from "../ui/states.tsx";

/** Keeps the menu standing when a page breaks, as when an upgrade has replaced its script. */
export class Guard extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return <Problem error={t("common.page_failed")} retry={() => location.reload()} />;
  }
}
