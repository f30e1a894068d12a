import { Pencil, Plus } from "lucide-react";
import type { ComponentProps } from "react";
import { DialogButton } from "../../ui/dialog.tsx";

type Props = ComponentProps<typeof DialogButton>;

/** A tab's main button, which opens the form for a new item. */
export const AddButton = (props: Props) => <DialogButton text={props.title} icon={Plus} kind="primary" {...props} />;

/** An item's small button, which opens its form. */
export const EditButton = (props: Props) => <DialogButton small kind="quiet" icon={Pencil} {...props} />;
