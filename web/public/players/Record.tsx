import { type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import type { ParticipantId, PlayerId } from '../../../core/model'
import { standingsRounds } from '../../../core/public/progress'
import { chosenTable } from '../../../core/public/table-choice'
import { teamOfPlayer } from '../../../core/tournament/teams'
import { type PlayerCard, standingsCard } from '../../../core/views/player-card'
import { toRowOf } from '../links'
import { isLarge } from '../long-tables/address'
import type { LongTable, Part } from '../long-tables/cut'
import { rangeOf } from '../long-tables/names'
import { aboutPlayer, CardRecord, CardWorkings, workedColumns } from '../standings'
import { workingAnchor } from '../standings/view'
import { useVisit, type Visit } from '../visit'

/** A player's or a team's card. A long event's comes in parts: first the games, and then the tie-breaks. */
export interface PublicCard {
  /** The round that it is drawn up after; 0 while no standings are published. */
  readonly afterRound: number
  readonly card: PlayerCard | null
  readonly games: LongTable
  readonly workings: LongTable
}

/** It has no rating change: a junior's K follows from the birth date, which is private. */
export function publicCard({ event, url, language }: Visit, id: ParticipantId): PublicCard {
  const text = publicStandingsText[language]
  const chosen = chosenTable(event, url.searchParams.get('round'), null) ?? chosenTable(event, null, null)
  const card = chosen && standingsCard(event, id, chosen.afterRound)
  const codes = card ? workedColumns(card).map(({ code }) => code) : []
  return {
    afterRound: chosen?.afterRound ?? 0,
    card,
    games: { rowCount: 1, nameOf: () => ({ subject: text.games, range: '' }) },
    workings: {
      rowCount: codes.length,
      nameOf: ({ from, to }) => ({ subject: text.tieBreaks, range: rangeOf(codes[from] ?? '', codes[to - 1] ?? '') }),
      keysOf: (column) => [workingAnchor(column)],
    },
  }
}

export function Card(props: { of: PublicCard; part: Part }): JSX.Element {
  const { event, text, language, links, rankingParts } = useVisit()
  const isLatest = (): boolean => props.of.afterRound === standingsRounds(event).at(-1)
  const standings = (): string => links.table('standings', isLatest() ? {} : { round: props.of.afterRound })
  return (
    <Show when={props.of.card} keyed>
      {(card) => (
        <Show when={props.part.has(props.of.games) || props.part.has(props.of.workings)}>
          <div>
            <h2>{text.standingsAfter({ round: props.of.afterRound })}</h2>
            <p class="muted">{aboutPlayer(card.row, language)}</p>
            <Show when={isLarge(event) && card.row.status !== 'expelled'}>
              <a class="why-link screen-only" href={toRowOf(standings(), card.row.id)}>
                {text.parts.inStandings}
              </a>
            </Show>
          </div>
          <div class="stack">
            <Show when={props.part.has(props.of.games)}>
              <CardRecord {...{ card, language, links, rankingParts }} />
            </Show>
            <Show when={props.part.get(props.of.workings)} keyed>
              {(span) => <CardWorkings {...{ card, language, links, span }} />}
            </Show>
          </div>
        </Show>
      )}
    </Show>
  )
}

/** In a team event a player has no card, and their team's stands for it. */
export function TeamLinks(props: { player: PlayerId }): JSX.Element {
  const { event, text, links } = useVisit()
  return (
    <Show when={teamOfPlayer(event, props.player)} keyed>
      {(team) => (
        <div>
          <p>
            {text.team}: <a href={links.player(team.id)}>{team.name}</a>
          </p>
          <Show when={isLarge(event) && standingsRounds(event).length > 0}>
            <a class="why-link screen-only" href={toRowOf(links.table('standings'), team.id)}>
              {text.parts.inStandings}
            </a>
          </Show>
        </div>
      )}
    </Show>
  )
}
