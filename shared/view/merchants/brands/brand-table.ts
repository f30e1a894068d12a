import type { CategoryId } from "../../../base/categories/tree.ts";

/**
 * Brands by category, parted by commas. Each is its name, then any other spellings that banks use, after `=`.
 * A last mark says that a spelling is also a plain word or someone's name: `^` it is the brand unless it is part of a
 * longer name; `~` only where it trades, too, and unless the text names another trade; `?` only when it stands alone.
 */
export type BrandTable = Readonly<Record<CategoryId, string>>;
