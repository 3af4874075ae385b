import { For, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import { standingsText } from '#locales/standings'
import { latestStandingsRound } from '../../core/views/progress'
import { rankedCategories } from '../../core/views/ranking'
import { AffiliationFilters } from '../affiliations/AffiliationFilters'
import { useTournament } from '../api'
import { Button, type Option, SelectField, useText } from '../ui'
import { useChoice } from './choice'

export function RoundFilter(): JSX.Element {
  const live = useTournament()
  const choice = useChoice()
  const t = useText(standingsText)
  const words = useText(publicStandingsText)
  function options(): Option<string>[] {
    const latest = latestStandingsRound(live.tournament())
    const rounds = live.tournament().rounds.slice(0, Math.max(latest, choice.round() ?? 0))
    const earlier = rounds.map(({ number }) => ({
      value: String(number),
      label: words().afterRound({ round: number }),
    }))
    return [{ value: '', label: t().latest({ round: latest }) }, ...earlier.reverse()]
  }
  return (
    <SelectField
      hideLabel
      label={t().roundShown}
      value={String(choice.round() ?? '')}
      options={options()}
      onChange={(round) => choice.change({ round })}
    />
  )
}

export function TableFilters(): JSX.Element {
  const live = useTournament()
  const choice = useChoice()
  const t = useText(standingsText)
  const words = useText(publicStandingsText)
  const categories = (): Option<string>[] =>
    rankedCategories(live.tournament()).map(({ id, name }) => ({ value: id, label: name }))
  return (
    <>
      <Show when={categories().length > 0}>
        <SelectField
          hideLabel
          label={t().category}
          value={choice.category() ?? ''}
          options={[{ value: '', label: t().everyone }, ...categories()]}
          onChange={(category) => choice.change({ category })}
        />
      </Show>
      <AffiliationFilters />
      <fieldset class="standings-views" aria-label={t().view}>
        <For each={choice.views()}>
          {(view) => (
            <Button aria-pressed={choice.view() === view} onClick={() => choice.change({ view })}>
              {words()[view]}
            </Button>
          )}
        </For>
      </fieldset>
    </>
  )
}
