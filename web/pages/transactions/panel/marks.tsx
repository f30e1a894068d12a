import { Plus } from "lucide-react";
import { type SubmitEvent, useEffectEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { useHousehold, useMemberName } from "../../../api/household.ts";
import { act, useRead } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Badge } from "../../../ui/figures.tsx";
import { MemberField } from "../../../ui/household-fields.tsx";
import { toastError } from "../../../ui/toast.tsx";
import { Chip } from "../chip.tsx";
import { choicesUnder, tagLabel } from "../list/filter-words.ts";
import { saying } from "../use-changes.ts";
import styles from "./panel.module.css";
import type { Subject } from "./subject.ts";

// The tags that change how a transaction counts, with what each does.
const WORKING_TAGS = choicesUnder("transactions.effect.");

export function Tags({ transaction: { id, tags, own_tags }, changes }: Subject) {
  const [typed, setTyped] = useState("");
  const listId = useId();
  const offered = Object.keys(WORKING_TAGS).filter((tag) => !tags.includes(tag));
  const known = [...new Set([...offered, ...(useRead("list_tags", {}).data ?? [])])];
  const add = (tag: string) => {
    const message = t("transactions.tagged", { tag: tagLabel(tag), effect: WORKING_TAGS[tag] ?? "" }).trim();
    return changes.make(() => saying(message, act("tag_transaction", { id, add: [tag] })));
  };
  const remove = (tag: string) => {
    const message = t("transactions.untagged", { tag: tagLabel(tag) });
    changes.make(() => saying(message, act("tag_transaction", { id, remove: [tag] }))).catch(toastError);
  };
  const addTyped = (event: SubmitEvent) => {
    event.preventDefault();
    const words = typed.trim().toLowerCase();
    // A tag is stored as one word, and shown with spaces.
    const tag = known.find((each) => tagLabel(each).toLowerCase() === words) ?? words.replace(/\s+/g, "_");
    if (tag) add(tag).then(() => setTyped(""), toastError);
  };
  return (
    <div className="stack tight">
      <h3>{t("transactions.tags")}</h3>
      <div className="inline">
        {tags.map((tag) =>
          own_tags.includes(tag) ? (
            <Chip key={tag} text={tagLabel(tag)} onRemove={() => remove(tag)} />
          ) : (
            <Badge key={tag}>{t("transactions.whose.rule", { name: tagLabel(tag) })}</Badge>
          ),
        )}
        {offered.map((tag) => (
          <Button key={tag} small icon={Plus} title={WORKING_TAGS[tag]} onClick={() => add(tag)}>
            {tagLabel(tag)}
          </Button>
        ))}
      </div>
      <form className={styles.entry} onSubmit={addTyped}>
        <TextField
          bare
          label={t("transactions.tag.another")}
          placeholder={t("transactions.tag.another")}
          list={listId}
          maxLength={60}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {typed.trim() && <Button type="submit">{t("transactions.tag.add")}</Button>}
      </form>
      <datalist id={listId}>
        {known.map((tag) => (
          <option key={tag} value={tagLabel(tag)} />
        ))}
      </datalist>
    </div>
  );
}

/** A note is saved by Enter, and on leaving its field or the panel. */
export function Note({ transaction: { id, note }, changes }: Subject) {
  const [draft, setDraft] = useState<string>();
  const sent = useRef<string>(undefined);
  const save = () => {
    if (draft === undefined || draft === sent.current) return;
    if (draft.trim() === (note ?? "")) return setDraft(undefined);
    sent.current = draft;
    const message = t("transactions.noted", { isEmpty: draft.trim() === "" });
    changes
      .make(() => saying(message, act("note_transaction", { id, note: draft })))
      .then(() => setDraft((latest) => (latest === draft ? undefined : latest)), toastError)
      .finally(() => {
        sent.current = undefined;
      });
  };
  // Escape closes the panel with no blur. A layout effect ends before the panel asks for its last change.
  const saveLast = useEffectEvent(save);
  useLayoutEffect(() => () => saveLast(), []);
  return (
    <TextField
      label={t("common.note")}
      maxLength={1000}
      enterKeyHint="done"
      value={draft ?? note ?? ""}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={save}
      onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && save()}
    />
  );
}

export function Member({ transaction: { id, attribution }, changes }: Subject) {
  const nameOf = useMemberName();
  if (useHousehold().members.length === 0) return null;
  const attribute = (member: string | null) => {
    const whose = { isJoint: member === "joint", name: nameOf(member) };
    const message = member ? t("transactions.attributed", whose) : t("transactions.unattributed");
    changes.make(() => saying(message, act("attribute_transaction", { id, member }))).catch(toastError);
  };
  return (
    <MemberField
      label={t("transactions.member")}
      joint
      none={t(`transactions.whose.${attribution.reason}`, { name: nameOf(attribution.member) })}
      value={attribution.reason === "manual" ? (attribution.member ?? "") : ""}
      onChange={({ target }) => attribute(target.value || null)}
    />
  );
}
