import { Component, type ReactNode } from "react";
import { t } from "../messages/text.ts";
import { Problem } from "../ui/states.tsx";

/** An error boundary: when a page throws, as after an upgrade replaced its script, the menu stays usable. */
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
