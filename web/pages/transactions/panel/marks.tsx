import { Plus } from "lucide-react";
import { type SubmitEvent, useEffectEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { useHousehold, useMemberName } from "../../../api/household.ts";
import { act, useRead } from "../../../api/queries.ts";
import { Button } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Badge } from "../../../ui/figures.tsx";
import { MemberField } from "../../../ui/household-fields.tsx";
import { toastError } from "../../../ui/toast.tsx";
import { Chip } from "../chip.tsx";
import { tagLabel } from "../list/filter-words.ts";
import { saying } from "../use-changes.ts";
import styles from "./panel.module.css";
import type { Subject } from "./subject.ts";

// The tags that change how a transaction counts, with what each does.
const WORKING_TAGS: Record<string, string> = {
  one_off: "It is left out of averages, budgets and the forecast.",
  savings: "It counts as saving.",
};

export function Tags({ transaction: { id, tags, own_tags }, changes }: Subject) {
  const [typed, setTyped] = useState("");
  const listId = useId();
  const offered = Object.keys(WORKING_TAGS).filter((tag) => !tags.includes(tag));
  const known = [...new Set([...offered, ...(useRead("list_tags", {}).data ?? [])])];
  const add = (tag: string) =>
    changes.make(() =>
      saying(`Tagged ${tagLabel(tag)}. ${WORKING_TAGS[tag] ?? ""}`.trim(), act("tag_transaction", { id, add: [tag] })),
    );
  const remove = (tag: string) =>
    changes
      .make(() => saying(`Took off ${tagLabel(tag)}.`, act("tag_transaction", { id, remove: [tag] })))
      .catch(toastError);
  const addTyped = (event: SubmitEvent) => {
    event.preventDefault();
    const words = typed.trim().toLowerCase();
    // A tag is stored as one word, and shown with spaces.
    const tag = known.find((each) => tagLabel(each).toLowerCase() === words) ?? words.replace(/\s+/g, "_");
    if (tag) add(tag).then(() => setTyped(""), toastError);
  };
  return (
    <div className="stack tight">
      <h3>Tags</h3>
      <div className="inline">
        {tags.map((tag) =>
          own_tags.includes(tag) ? (
            <Chip key={tag} text={tagLabel(tag)} onRemove={() => remove(tag)} />
          ) : (
            <Badge key={tag}>{tagLabel(tag)}, by a rule</Badge>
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
          label="Another tag"
          placeholder="Another tag"
          list={listId}
          maxLength={60}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {typed.trim() && <Button type="submit">Add tag</Button>}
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
    changes
      .make(() => saying(draft.trim() ? "Note saved." : "Note removed.", act("note_transaction", { id, note: draft })))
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
      label="Note"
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
  const name = nameOf(attribution.member);
  const automatic = {
    manual: "Leave it to the rules",
    rule: `${name}, by a rule`,
    card_member: `${name}, whose card it is`,
    account_owner: `${name}, like its account`,
    none: "Nobody in particular",
  };
  const attribute = (member: string | null) => {
    const whose = member === "joint" ? "the household together" : nameOf(member);
    const message = member ? `It now belongs to ${whose}.` : "The rules say whose it is again.";
    changes.make(() => saying(message, act("attribute_transaction", { id, member }))).catch(toastError);
  };
  return (
    <MemberField
      label="Belongs to"
      joint
      none={automatic[attribution.reason]}
      value={attribution.reason === "manual" ? (attribution.member ?? "") : ""}
      onChange={({ target }) => attribute(target.value || null)}
    />
  );
}
