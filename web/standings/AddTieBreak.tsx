import { createSignal, For, type JSX } from 'solid-js'
import { standingsText } from '#locales/standings'
import type { PairingSystemName } from '../../core/model'
import { nameMatcher } from '../../core/search'
import { codeOf, mayRepeat, type TieBreak, tieBreakFor } from '../../core/standings/tie-breaks/codes'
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

export function AddTieBreak(props: AddProps): JSX.Element {
  const t = useText(standingsText)
  const language = useLanguage()
  const [query, setQuery] = createSignal('')
  function found(): TieBreak[] {
    const matches = nameMatcher(query())
    return OFFERED_TIE_BREAKS.flatMap((code) => {
      const parsed = tieBreakFor(code, traitsOf(props))
      if (!parsed.ok || (props.listed.includes(code) && !mayRepeat(parsed.value.name))) return []
      return matches(`${code} ${tieBreakName(parsed.value, language())}`) ? parsed.value : []
    })
  }
  return (
    <Dialog title={t().add} onClose={props.onClose}>
      <SearchField label={t().find} value={query()} onChange={setQuery} />
      <ul class="tie-break-offers">
        <For each={found()} fallback={<li class="muted">{t().nothingFound}</li>}>
          {(tieBreak) => (
            <li>
              <button type="button" onClick={() => props.onAdd(codeOf(tieBreak))}>
                <b>{tieBreakName(tieBreak, language())}</b> <span class="badge">{codeOf(tieBreak)}</span>
                <small>{describeTieBreak(tieBreak, language())}</small>
              </button>
            </li>
          )}
        </For>
      </ul>
    </Dialog>
  )
}
