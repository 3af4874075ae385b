import { For, type JSX } from 'solid-js'
import { createStore } from 'solid-js/store'
import { festivalText } from '#locales/festival'
import type { LiveSection } from '../../api'
import { Checkbox, useText } from '../../ui'

/** What an action would do in one section, as it stood when the arbiter was shown it. */
export interface Offer {
  readonly section: LiveSection
  readonly round: number
  readonly hint?: string | undefined
  /** Why it starts unticked, if it does. */
  readonly doubt?: string | undefined
  readonly notices: readonly string[]
}

export function createChoice<Item extends Offer>(offers: readonly Item[]): [() => Item[], () => JSX.Element] {
  const t = useText(festivalText)
  const [ticked, setTicked] = createStore(offers.map(({ doubt }) => !doubt))
  const Ticks = (): JSX.Element => (
    <For each={offers}>
      {({ section, round, hint, doubt, notices }, index) => (
        <div>
          <Checkbox
            label={<strong>{t().sectionRound({ label: section.label(), round })}</strong>}
            hint={[hint, doubt].filter(Boolean).join(' ')}
            checked={ticked[index()] ?? false}
            onChange={(isTicked) => setTicked(index(), isTicked)}
          />
          <For each={notices}>{(notice) => <p class="offer-notice small">{notice}</p>}</For>
        </div>
      )}
    </For>
  )
  const chosen = (): Item[] => offers.filter((_, index) => ticked[index])
  return [chosen, Ticks]
}
