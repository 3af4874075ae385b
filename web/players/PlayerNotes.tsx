import { For, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import type { Absence, AbsenceKind, Player } from '../../core/model'
import { formatPoints } from '../../core/model/points'
import { absencesOf } from '../../core/tournament/attendance'
import { categoriesOf } from '../../core/tournament/categories'
import { hasLeft } from '../../core/tournament/seating'
import { useTournament } from '../api'
import { PublicNameBadge } from '../disclosure'
import { Badge, useText } from '../ui'
import { FitBadges } from './FitBadges'
import { writeRounds } from './round-list'

function roundsByKind(absences: readonly Absence[]): { kind: AbsenceKind; rounds: number[] }[] {
  return [...new Set(absences.map(({ kind }) => kind))].map((kind) => ({
    kind,
    rounds: absences.filter((absence) => absence.kind === kind).map(({ round }) => round),
  }))
}

/** Badges for whatever is special about a player: status, absences, categories and the like. */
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
      <Show when={!hasLeft(props.player)}>
        <FitBadges player={props.player} settings={live.tournament().settings} />
      </Show>
      <PublicNameBadge player={props.player} />
      <For each={roundsByKind(absencesOf(live.tournament(), props.player))}>
        {({ kind, rounds }) => (
          <Badge tone="info">
            {t().absences[kind]}: {t().inRounds({ rounds: writeRounds(rounds), count: rounds.length })}
          </Badge>
        )}
      </For>
      <For each={plainNotes()}>{(note) => <Badge>{note}</Badge>}</For>
    </>
  )
}
