import { type Accessor, createSignal } from 'solid-js'
import { festivalText } from '#locales/festival'
import { describeFailure, type LiveSection, type Sent } from '../../api'
import { type SendOptions, useLanguage, useText } from '../../ui'
import { withSubject } from '../../ui/Dialog'

/** The account tells of a refusal, so no toast does. */
export const QUIETLY: SendOptions = { onRefusal: () => {} }

export interface Step {
  readonly section: LiveSection
  /** What the account says if it works. */
  readonly done: string
  /** Null if the arbiter backs out. */
  run(): Promise<Sent | null>
}

interface Line {
  readonly section: LiveSection
  readonly outcome: 'done' | 'left' | 'refused'
  readonly text: string
}

/** What the latest action did in each section. */
export interface Account {
  readonly lines: Accessor<readonly Line[]>
  readonly isBusy: Accessor<boolean>
  /** Takes the steps one by one, so that questions come one by one. A refusal stops no other. True if all worked. */
  take(steps: readonly Step[]): Promise<boolean>
  clear(): void
}

export function createAccount(): Account {
  const [t, language] = [useText(festivalText), useLanguage()]
  const [lines, setLines] = createSignal<readonly Line[]>([])
  const [isBusy, setBusy] = createSignal(false)

  async function lineOf({ section, done, run }: Step): Promise<Line> {
    const sent = await withSubject(t().section({ label: section.label() }), run)
    if (sent?.ok) return { section, outcome: 'done', text: done }
    if (!sent || sent.error.code === 'needs-confirmation') return { section, outcome: 'left', text: t().leftAlone }
    return { section, outcome: 'refused', text: describeFailure(sent.error, language()) }
  }

  async function take(steps: readonly Step[]): Promise<boolean> {
    if (isBusy()) return false
    setBusy(true)
    setLines([])
    try {
      for (const step of steps) {
        const line = await lineOf(step)
        setLines((all) => [...all, line])
      }
    } finally {
      setBusy(false)
    }
    return lines().every(({ outcome }) => outcome === 'done')
  }

  return { lines, isBusy, take, clear: () => void setLines([]) }
}
