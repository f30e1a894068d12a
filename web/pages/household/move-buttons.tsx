import { ArrowDown, ArrowUp } from "lucide-react";
import type { ActionArguments } from "../../../functions/api-types.ts";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";

interface Props extends Omit<ActionArguments<"move_record">, "way"> {
  name: string;
  /** All of its kind, in their order. */
  among: { id: string }[];
}

/** Moves a rule along a list in which the first that matches wins. */
export function MoveButtons({ kind, id, name, among }: Props) {
  if (among.length < 2) return null;
  const button = (way: "up" | "down") => (
    <Button
      kind="quiet"
      small
      icon={way === "up" ? ArrowUp : ArrowDown}
      aria-label={t("household.move", { kind, name, way })}
      disabled={among.at(way === "up" ? 0 : -1)?.id === id}
      onClick={() => act("move_record", { kind, id, way })}
    />
  );
  return (
    <>
      {button("up")}
      {button("down")}
    </>
  );
}
