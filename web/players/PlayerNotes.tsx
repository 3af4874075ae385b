import { For, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import type { Player } from '../../core/model'
import { formatPoints } from '../../core/model/points'
import { categoriesOf } from '../../core/tournament/categories'
import { useTournament } from '../api'
import { Badge, useText } from '../ui'
import { absencesOf, roundsByKind } from './absences'
import { writeRounds } from './round-list'

/** All that sets a player apart from the plain case. */
export function PlayerNotes(props: { player: Player }): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()

  function plainNotes(): string[] {
    const { settings } = live.tournament()
    const { firstRound, byePreference, extraPoints, fixedTable } = props.player
    return [
      ...categoriesOf(props.player, settings).map(({ name }) => name),
      firstRound > 1 && t().fromRound({ round: firstRound }),
      settings.byePreferences && byePreference && t().wishes[byePreference.wish],
      settings.extraPoints && extraPoints > 0 && `+${formatPoints(extraPoints)}`,
      fixedTable && t().table({ table: fixedTable }),
    ].filter((note): note is string => !!note)
  }

  return (
    <>
      <Show when={props.player.status !== 'active'}>
        <Badge tone={props.player.status === 'away' ? 'warning' : 'danger'}>{t().statuses[props.player.status]}</Badge>
      </Show>
      <For each={roundsByKind(absencesOf(live.tournament(), props.player))}>
        {(absence) => (
          <Badge tone="info">
            {t().absences[absence.kind]}:{' '}
            {t().inRounds({ rounds: writeRounds(absence.rounds), count: absence.rounds.length })}
          </Badge>
        )}
      </For>
      <For each={plainNotes()}>{(note) => <Badge>{note}</Badge>}</For>
    </>
  )
}
