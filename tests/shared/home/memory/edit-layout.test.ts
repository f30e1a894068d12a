import { expect, test } from "vitest";
import { editYaml } from "../../../../shared/home/memory/edit/yaml.ts";
import { refusal } from "../../../support/memory-plans.ts";

const set = (path, value) => ({ op: "set", path, value });
const append = (path, value) => ({ op: "append", path, value });
const unset = (path) => ({ op: "unset", path });
const remove = (path) => ({ op: "remove", path });

test.each([
  ["quotes stay", "a: 'x'  # c\nb: \"y\"\n", set("a", "it's"), "a: 'it''s'  # c\nb: \"y\"\n"],
  ["an empty value is filled", "a:   # c\n", set("a", 1), "a: 1   # c\n"],
  ["null gains fields", "a: null # c\nb: 1\n", set("a.x.z", 1), "a: # c\n  x:\n    z: 1\nb: 1\n"],
  ["a file of comments gains a field", "\uFEFF# c\r\n# d", set("a", 1), "\uFEFF# c\r\n# d\r\na: 1"],
  ["an empty document gains a field", "---\n", set("a", 1), "---\na: 1\n"],
  ["a closed document gains a field", "---\na: 1\n...\n", set("b", 1), "---\na: 1\nb: 1\n...\n"],
  ["empty braces gain a field", "{}\n", set("a", 1), "a: 1\n"],
  ["JSON stays JSON-like", '{"a": 1}\n', set("b", 2), '{"a": 1, b: 2}\n'],
  ["an empty value in braces is filled", "a: {x: , y: 1}\n", set("a.x", "p, q"), 'a: {x: "p, q" , y: 1}\n'],
  ["folded text stays folded", "a: > # c\n    old\n\nb: 1\n", set("a", "p\nq"), "a: >- # c\n    p\n\n    q\n\nb: 1\n"],
  ["literal text stays literal", "a: |\n  old\n", set("a", "p\nq\n"), "a: |\n  p\n  q\n"],
  ["a field follows literal text", "a: |\n  # text\n", set("b", 1), "a: |\n  # text\nb: 1\n"],
  ["new text stays on one line", "a: x\n", set("a", "p\nq"), 'a: "p\\nq"\n'],
  [
    "an item with no id gains a field",
    "l:\n- a: 1 # c\n- a: 2\n",
    set("l[0].b", 3),
    "l:\n- a: 1 # c\n  b: 3\n- a: 2\n",
  ],
  ["a mapping is set field by field", "a:\n  x: 1 # c\n  y: 2\n", set("a", { x: 5, z: 3 }), "a:\n  x: 5 # c\n  z: 3\n"],
  ["an empty list takes the file's indent", "m:\n- 1\nl: []\n", append("l", { a: 1 }), "m:\n- 1\nl:\n- a: 1\n"],
  [
    "a new item copies braces and quotes",
    "l:\n  - {a: 'x'}\n",
    append("l", { a: "y" }),
    "l:\n  - {a: 'x'}\n  - {a: 'y'}\n",
  ],
  [
    "a new item copies the spacing",
    "l:\n- 1\n\n# two\n- 2\n\n# end\n",
    append("l", 3),
    "l:\n- 1\n\n# two\n- 2\n\n- 3\n\n# end\n",
  ],
  ["a list of lines gains a line", "l: [\n  a # c\n  ]\n", append("l", "b"), "l: [\n  a, # c\n  b\n  ]\n"],
  ["the last item leaves an empty list", "l: # c\n  - a: 1\nb: 1\n", remove("l[0]"), "l: [] # c\nb: 1\n"],
  ["a middle item takes one gap along", "l:\n- 1\n\n- 2\n\n- 3\n", remove("l[1]"), "l:\n- 1\n\n- 3\n"],
  ["the first field hands on the dash", "l:\n- a: 1\n  b: 2\n", unset("l[0].a"), "l:\n- b: 2\n"],
  ["the file's heading stays", "# about\na: 1\n", unset("a"), "# about\n"],
])("%s", (_, before, operation, after) => {
  expect(editYaml(before, [operation])).toBe(after);
});

test("an item's comments go with it, and only with leave", () => {
  const text = "l:\n  - a: 1\n  # about two\n  - a: 2\n    # b: 3\n  # about three\n  - a: 3\n";
  expect(refusal(() => editYaml(text, [remove("l[1]")])).code).toBe("lost_comment");
  expect(editYaml(text, [remove("l[1]")], true)).toBe("l:\n  - a: 1\n  # about three\n  - a: 3\n");
});

test("an edit that would alter a neighbour is refused", () => {
  // With |+ the blank line belongs to the text above it.
  expect(refusal(() => editYaml("a: |+\n  text\n\n", [set("b", 1)])).code).toBe("unsafe_edit");
});
