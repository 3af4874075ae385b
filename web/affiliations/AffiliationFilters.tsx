import { useSearchParams } from '@solidjs/router'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import { byName } from '../../core/alphabet'
import {
  AFFILIATIONS,
  type Affiliation,
  type Affiliations,
  affiliationsOffered,
  knownAs,
} from '../../core/views/affiliations'
import { useTournament } from '../api'
import { type Option, SelectField, useLanguage, useText } from '../ui'

/** The club and the federation that the address names. One that the page would not offer counts as none. */
export function useAffiliations(): () => Affiliations {
  const live = useTournament()
  const [query] = useSearchParams<Record<Affiliation, string>>()
  function named(kind: Affiliation): string | undefined {
    const name = knownAs(live.tournament(), kind, String(query[kind] ?? ''))
    return name && affiliationsOffered(live.tournament(), kind).includes(name) ? name : undefined
  }
  return () => ({ club: named('club'), federation: named('federation') })
}

function AffiliationFilter(props: { kind: Affiliation }): JSX.Element {
  const live = useTournament()
  const language = useLanguage()
  const t = useText(publicStandingsText)
  const chosen = useAffiliations()
  const [, setQuery] = useSearchParams()
  const options = createMemo((): Option<string>[] => {
    const offered = affiliationsOffered(live.tournament(), props.kind).map((name) => ({ name }))
    return byName(offered, language()).map(({ name }) => ({ value: name, label: name }))
  })
  return (
    <Show when={options().length > 0}>
      <SelectField
        hideLabel
        label={t().affiliations[props.kind]}
        value={chosen()[props.kind] ?? ''}
        options={[{ value: '', label: t().allOf[props.kind] }, ...options()]}
        onChange={(name) => setQuery({ [props.kind]: name }, { replace: true })}
      />
    </Show>
  )
}

/** A menu for whichever of club and federation tells the players apart. It keeps the choice in the address. */
export function AffiliationFilters(): JSX.Element {
  return <For each={AFFILIATIONS}>{(kind) => <AffiliationFilter kind={kind} />}</For>
}
