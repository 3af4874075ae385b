import { changedFields } from '../../core/tournament/changed-fields'

export interface Edits<Value> {
  changes: Partial<Value>
  /** What the form started from, so that the server refuses it if someone else changed that meanwhile. */
  expect: Partial<Value>
}

/** The fields that a form changed, as `edit-player` and `update-settings` take them. */
export function editsOf<Value extends object>(seen: Value, draft: Partial<Value>): Edits<Value> {
  const fields = changedFields(seen, draft)
  const pick = (source: Partial<Value>): Partial<Value> =>
    Object.fromEntries(fields.map((field) => [field, source[field]])) as Partial<Value>
  return { changes: pick(draft), expect: pick(seen) }
}
