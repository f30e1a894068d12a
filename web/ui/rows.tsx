import type { ComponentProps, ReactNode } from "react";
import { categoryLabel } from "../format/labels.ts";
import { CategoryIcon } from "./category.tsx";
import { Row } from "./list.tsx";

/** A row with a category's icon, and the category's name unless a title is given. */
export function CategoryRow({ category, ...row }: { category: string | null } & Partial<ComponentProps<typeof Row>>) {
  return <Row icon={<CategoryIcon category={category} />} title={categoryLabel(category)} {...row} />;
}

/** A title with a badge after it. */
export function withBadge(title: ReactNode, badge: ReactNode) {
  return (
    <>
      {title} {badge}
    </>
  );
}
