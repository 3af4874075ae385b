import { createEffect, createMemo, createSignal, onCleanup } from 'solid-js'
import type { Imported } from '../../core/formats/findings'
import { asCopy } from '../../core/formats/import'
import { comparedWithRules } from '../../core/formats/import/compare'
import type { ImportedFile } from '../../core/formats/import/read'
import type { ImportOptions } from '../../core/formats/import/ready'
import { type Settled, settle } from '../../core/formats/import/settle'
import { perform } from '../background/slices'

interface Preview {
  /** What will be saved, without the comparison with the rules until that is done. */
  readonly shown: () => Settled
  readonly isComparing: () => boolean
}

/** A change of an option shows at once. The comparison takes seconds in a large event, so it follows in slices. */
export function createImportPreview(file: () => ImportedFile, options: () => ImportOptions): Preview {
  const settled = createMemo((): Settled => {
    if (file().format === 'backup') return { ...asCopy(file()), missing: [] }
    const outcome = settle(file(), options())
    if (!outcome.ok) throw new Error(`The import page offered a choice that is refused: ${outcome.error.code}`)
    return outcome.value
  })
  const [compared, setCompared] = createSignal<{ of: Settled; answer: Imported }>()
  createEffect(() => {
    if (file().format === 'backup') return
    const of = settled()
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    perform(comparedWithRules, of, () => {}, controller.signal).then((answer) => answer && setCompared({ of, answer }))
  })
  const answer = (): Imported | undefined => (compared()?.of === settled() ? compared()?.answer : undefined)
  return {
    shown: createMemo(() => (answer() ? { ...settled(), warnings: answer()?.warnings ?? [] } : settled())),
    isComparing: () => file().format !== 'backup' && !answer(),
  }
}
