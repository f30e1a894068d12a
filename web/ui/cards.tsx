import type { ComponentProps } from "react";
import { Card } from "./card.tsx";
import { List } from "./list.tsx";
import { Empty } from "./states.tsx";

/** A card that holds only `Row`s. */
export function ListCard({ children, ...card }: ComponentProps<typeof Card>) {
  return (
    <Card {...card}>
      <List>{children}</List>
    </Card>
  );
}

/** A card that says what would be here, and how to get it. */
export function EmptyCard({ hint, ...empty }: Omit<ComponentProps<typeof Empty>, "children"> & { hint: string }) {
  return (
    <Card>
      <Empty {...empty}>{hint}</Empty>
    </Card>
  );
}
