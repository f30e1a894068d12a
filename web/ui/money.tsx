import type { ComponentProps } from "react";
import { Money, Stat } from "./figures.tsx";

type MoneyProps = ComponentProps<typeof Money>;
type StatProps = Omit<ComponentProps<typeof Stat>, "children">;

/** A `Stat` whose figure is an amount. */
export function MoneyStat({ label, note, size, ...money }: StatProps & MoneyProps) {
  return (
    <Stat label={label} note={note} size={size}>
      <Money {...money} />
    </Stat>
  );
}

/** A line of `Facts` whose value is an amount. */
export function moneyFact(name: string, value: MoneyProps["value"], style?: Omit<MoneyProps, "value">) {
  return [name, <Money key={name} value={value} {...style} />] as const;
}

/** Money in or out, with its sign. Money in is green. */
export function Movement(money: MoneyProps) {
  return <Money signed tone={(money.value ?? 0) > 0 ? "good" : undefined} {...money} />;
}

/** An amount that turns red below zero. */
export function Balance(money: MoneyProps) {
  return <Money tone={(money.value ?? 0) < 0 ? "bad" : undefined} {...money} />;
}
