import { type JSX, Show } from 'solid-js'
import type { Team } from '../../../core/model'
import type { SheetMatch } from '../../../core/views/matches'
import { useVisit } from '../visit'
import { remarkOnScore } from '../wording'
import { Withdrawn } from './Withdrawn'

export function TeamName(props: { team: Team }): JSX.Element {
  const { links } = useVisit()
  return (
    <a class="name" href={links.player(props.team.id)}>
      {props.team.name}
    </a>
  )
}

/** It spans the columns, since a team has White on some boards and Black on others. */
export function MatchHeading(props: { of: SheetMatch }): JSX.Element {
  const { language } = useVisit()
  const remark = (): string => remarkOnScore(props.of, language)
  return (
    <tr class="match-heading">
      <th scope="rowgroup" colSpan={4}>
        <TeamName team={props.of.teams[0]} />
        <Withdrawn when={props.of.withdrawn[0]} />{' '}
        <span class="match-score" data-blank={props.of.score ? undefined : ''}>
          {props.of.score || '–'}
        </span>{' '}
        <TeamName team={props.of.teams[1]} />
        <Withdrawn when={props.of.withdrawn[1]} />{' '}
        <Show when={remark()}>
          <span class="badge">{remark()}</span>
        </Show>
      </th>
    </tr>
  )
}
