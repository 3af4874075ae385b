import './teams.css'
import ArrowDownWideNarrow from 'lucide-solid/icons/arrow-down-wide-narrow'
import ArrowRight from 'lucide-solid/icons/arrow-right'
import ClipboardPaste from 'lucide-solid/icons/clipboard-paste'
import Plus from 'lucide-solid/icons/plus'
import Shield from 'lucide-solid/icons/shield'
import { createMemo, createSignal, For, type JSX, Show, Suspense } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { playersText } from '#locales/players'
import { teamsText } from '#locales/teams'
import type { Team } from '../../../core/model'
import { nameList } from '../../../core/text/lists'
import { playersWithoutTeam, teamRatings, teamsAreNumbered, teamsInOrder } from '../../../core/tournament/teams'
import { playersById } from '../../../core/tournament/update'
import { useTournament } from '../../api'
import { mayEdit } from '../../frame/rights'
import { MoveFromHere } from '../../moves/from-section'
import { Button, EmptyState, LinkButton, lazyPart, Notice, PageHeader, useCommand, useText } from '../../ui'
import { TeamAbsenceDialog } from './TeamAbsenceDialog'
import { TeamCard } from './TeamCard'
import { TeamDialog } from './TeamDialog'
import { type TeamTask, useTeamMenu } from './team-menu'

const ImportDialog = lazyPart(() => import('../../files/players/ImportPlayersDialog'))

const MoveTeam = (props: { team: Team; onClose: () => void }): JSX.Element => (
  <MoveFromHere entrants={[props.team]} onClose={props.onClose} />
)

const DIALOGS = { edit: TeamDialog, absence: TeamAbsenceDialog, move: MoveTeam }

export default function TeamsPage(): JSX.Element {
  const t = useText(teamsText)
  const words = useText(playersText)
  const live = useTournament()
  const send = useCommand()
  const [adding, setAdding] = createSignal<'one' | 'list'>()
  const [task, setTask] = createSignal<{ name: TeamTask; team: Team }>()
  const menuFor = useTeamMenu((name, team) => setTask({ name, team }))
  const teams = createMemo(() => teamsInOrder(live.tournament()))
  const ratings = createMemo(() => teamRatings(live.tournament()))
  const players = createMemo(() => playersById(live.tournament()))
  const editable = (): boolean => mayEdit(live)
  const isNumbered = (): boolean => teamsAreNumbered(live.tournament())
  const withoutTeam = (): string[] => playersWithoutTeam(live.tournament()).map(({ name }) => name)

  const EntryButtons = (): JSX.Element => (
    <Show when={editable()}>
      <Button variant="primary" icon={Plus} onClick={() => setAdding('one')}>
        {t().add}
      </Button>
      <Button icon={ClipboardPaste} onClick={() => setAdding('list')}>
        {t().paste}
      </Button>
    </Show>
  )

  return (
    <>
      <Show
        when={teams().length > 0}
        fallback={
          <EmptyState icon={Shield} title={t().emptyTitle} actions={<EntryButtons />}>
            {t().emptyHelp}
          </EmptyState>
        }
      >
        <PageHeader
          title={t().title}
          subtitle={isNumbered() ? t().count({ count: teams().length }) : t().provisionalNumbers}
        >
          <EntryButtons />
          <Show when={editable() && isNumbered() && live.tournament().rounds.length === 0}>
            <Button icon={ArrowDownWideNarrow} onClick={() => send({ type: 'number-teams', order: 'rating' })}>
              {t().numberByRating}
            </Button>
          </Show>
          <Show when={editable() && teams().length > 1 && live.tournament().rounds.length === 0}>
            <LinkButton href={`/tournaments/${live.id}/pairings`} variant="quiet">
              {words().toRoundOne}
              <ArrowRight />
            </LinkButton>
          </Show>
        </PageHeader>
        <Show when={withoutTeam().length > 0}>
          <Notice tone="warning">{t().withoutTeam({ names: nameList(withoutTeam()) })}</Notice>
        </Show>
        <ul class="team-cards">
          <For each={teams()}>
            {(team, index) => (
              <TeamCard
                team={team}
                number={team.pairingNumber ?? index() + 1}
                rating={ratings().get(team.id)}
                players={players()}
                menu={editable() ? menuFor(team) : undefined}
              />
            )}
          </For>
        </ul>
      </Show>
      <Show when={adding() === 'one'}>
        <TeamDialog onClose={() => setAdding()} />
      </Show>
      <Suspense>
        <Show when={adding() === 'list'}>
          <ImportDialog asTeams onClose={() => setAdding()} />
        </Show>
      </Suspense>
      <Show when={task()} keyed>
        {(opened) => <Dynamic component={DIALOGS[opened.name]} team={opened.team} onClose={() => setTask()} />}
      </Show>
    </>
  )
}
