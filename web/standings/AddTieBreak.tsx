import { createSignal, For, type JSX } from 'solid-js'
import { standingsText } from '#locales/standings'
import type { PairingSystemName } from '../../core/model'
import { nameMatcher } from '../../core/search'
import { mayRepeat, SCORE_CODE, tieBreakFor } from '../../core/standings/tie-breaks/codes'
import { OFFERED_TIE_BREAKS } from '../../core/standings/tie-breaks/offered'
import { traitsOf } from '../../core/systems/traits'
import { tieBreakName } from '../../core/text/tie-breaks'
import { describeTieBreak } from '../public/standings/describe-tie-break'
import { Dialog, SearchField, useLanguage, useText } from '../ui'

interface AddProps {
  system: PairingSystemName
  listed: readonly string[]
  onAdd: (code: string) => void
  onClose: () => void
}

interface Offer {
  readonly code: string
  readonly name: string
  readonly description: string
}

export function AddTieBreak(props: AddProps): JSX.Element {
  const t = useText(standingsText)
  const language = useLanguage()
  const [query, setQuery] = createSignal('')
  function found(): Offer[] {
    const matches = nameMatcher(query())
    const tieBreaks = OFFERED_TIE_BREAKS.flatMap((code) => {
      const parsed = tieBreakFor(code, traitsOf(props))
      if (!parsed.ok || (props.listed.includes(code) && !mayRepeat(parsed.value.name))) return []
      return {
        code,
        name: tieBreakName(parsed.value, language()),
        description: describeTieBreak(parsed.value, language()),
      }
    })
    const score = { code: SCORE_CODE, name: t().theScore, description: t().scoreLater }
    const mayAddScore = props.listed.length > 0 && !props.listed.includes(SCORE_CODE)
    return [...tieBreaks, ...(mayAddScore ? [score] : [])].filter(({ code, name }) => matches(`${code} ${name}`))
  }
  return (
    <Dialog title={t().add} onClose={props.onClose}>
      <SearchField label={t().find} value={query()} onChange={setQuery} />
      <ul class="tie-break-offers">
        <For each={found()} fallback={<li class="muted">{t().nothingFound}</li>}>
          {({ code, name, description }) => (
            <li>
              <button type="button" onClick={() => props.onAdd(code)}>
                <b>{name}</b> <span class="badge">{code}</span>
                <small>{description}</small>
              </button>
            </li>
          )}
        </For>
      </ul>
    </Dialog>
  )
}
