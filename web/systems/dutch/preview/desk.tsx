import { type JSX, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import { openGameCount } from '../../../../core/systems/dutch/preview/question'
import { whyNoPreview } from '../../../../core/systems/dutch/preview-availability'
import { announcementOf } from '../../../../core/tournament/announcements'
import type { Desk, DeskAction, DeskExtension, MenuAction } from '../../../pairings/desk/extension'
import { useText } from '../../../ui'
import { Announced } from './Announced'
import { Comparison } from './Comparison'
import { previewPath } from './requests'

const t = useText(previewText)

const comingRound = ({ tournament }: Desk): number => tournament.rounds.length + 1

/** The round in view is the coming one, or the one before it. */
const isNear = (desk: Desk): boolean => desk.number === comingRound(desk) || desk.number === comingRound(desk) - 1

function linkToPreview(desk: Desk): DeskAction | undefined {
  const { tournament } = desk
  if (!isNear(desk) || desk.isArchived || openGameCount(tournament) === 0) return undefined
  const refusal = whyNoPreview(tournament)
  if (refusal && refusal.code !== 'too-many-open-games') return undefined
  return { label: t().previewRound({ round: comingRound(desk) }), href: previewPath(desk.id, comingRound(desk)) }
}

/** The link gets a button once there is something to see, and is in the menu until then. */
const isDue = (desk: Desk): boolean => desk.state !== 'paired' && !whyNoPreview(desk.tournament)

function actions(desk: Desk): DeskAction[] {
  const link = linkToPreview(desk)
  return link && isDue(desk) ? [link] : []
}

function menu(desk: Desk): MenuAction[] {
  const link = linkToPreview(desk)
  return link && !isDue(desk) ? [{ ...link, group: 'views' }] : []
}

function Panel(props: { desk: Desk }): JSX.Element {
  return (
    <>
      <Show when={props.desk.state !== 'complete' && props.desk.round}>
        {(round) => <Comparison round={round()} />}
      </Show>
      <Show when={isNear(props.desk) && announcementOf(props.desk.tournament, comingRound(props.desk))}>
        {(announcement) => <Announced announcement={announcement()} linked />}
      </Show>
    </>
  )
}

export default { order: 40, actions, menu, Panel } satisfies DeskExtension
