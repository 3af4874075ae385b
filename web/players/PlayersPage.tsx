import './players.css'
import ArrowRight from 'lucide-solid/icons/arrow-right'
import Plus from 'lucide-solid/icons/plus'
import Users from 'lucide-solid/icons/users'
import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { playersText } from '#locales/players'
import { PLAYER_STATUSES, type Player, type PlayerId } from '../../core/model'
import { conditionsLine } from '../../core/text/conditions'
import { playerOf } from '../../core/tournament/update'
import { useTournament } from '../api'
import { applicable } from '../frame/features'
import { mayEdit } from '../frame/rights'
import { Widgets } from '../frame/Widgets'
import { Button, EmptyState, LinkButton, MenuAt, PageHeader, useLanguage, useText } from '../ui'
import { AddPlayerDialog } from './AddPlayerDialog'
import { EditPlayerDialog } from './EditPlayerDialog'
import type { PlayerDialog, PlayersExtension, SelectionTask } from './extension'
import { PlayerList } from './PlayerList'
import { usePlayerMenu } from './player-menu'
import { createSelection, SelectionBar } from './Selection'

export function PlayersPage(props: { extensions: readonly PlayersExtension[] }): JSX.Element {
  const t = useText(playersText)
  const language = useLanguage()
  const live = useTournament()
  const [adding, setAdding] = createSignal(false)
  const [task, setTask] = createSignal<{ Dialog: PlayerDialog; player: PlayerId }>()
  const [menu, setMenu] = createSignal<{ player: Player; anchor: HTMLElement }>()
  const editable = (): boolean => mayEdit(live)
  const playerCount = (): number => live.tournament().players.length
  const awaitsRoundOne = (): boolean => live.tournament().rounds.length === 0 && playerCount() > 1

  function open(Dialog: PlayerDialog, player: Player): void {
    setAdding(false)
    setTask({ Dialog, player: player.id })
  }
  const extensions = createMemo(() => applicable(props.extensions, live))
  const menuFor = usePlayerMenu(extensions, open)

  const selection = createSelection(() => live.tournament().players.map(({ id }) => id))
  const selectionTasks = createMemo(() =>
    editable() ? extensions().flatMap((extension) => extension.selectionTasks?.(live.tournament()) ?? []) : [],
  )
  const [forSelected, setForSelected] = createSignal<SelectionTask['Dialog']>()

  function tally(): string {
    const { players, numbering, settings } = live.tournament()
    const counts = PLAYER_STATUSES.flatMap((status) => {
      const count = players.filter((player) => player.status === status).length
      return count > 0 ? `${t().statuses[status]}: ${count}` : []
    })
    const conditions = conditionsLine(settings, language())
    return [...(conditions ? [conditions] : []), ...counts, ...(numbering ? [] : [t().provisionalNumbers])].join(' · ')
  }

  const EntryButtons = (): JSX.Element => (
    <Show when={editable()}>
      <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
        {t().add}
      </Button>
      <Widgets kind="playerActions" />
    </Show>
  )

  return (
    <>
      <Show
        when={playerCount() > 0}
        fallback={
          <EmptyState icon={Users} title={t().emptyTitle} actions={<EntryButtons />}>
            {t().emptyHelp}
          </EmptyState>
        }
      >
        <PageHeader title={t().title} subtitle={tally()}>
          <EntryButtons />
          <Widgets kind="playerExports" />
          <Show when={editable() && awaitsRoundOne()}>
            <LinkButton href={`/tournaments/${live.id}/pairings`} variant="quiet">
              {t().toRoundOne}
              <ArrowRight />
            </LinkButton>
          </Show>
        </PageHeader>
        <Show when={editable()}>
          <For each={extensions()}>{(extension) => <Dynamic component={extension.Notice} />}</For>
        </Show>
        <PlayerList
          editable={editable()}
          selection={selectionTasks().length > 0 ? selection : undefined}
          onEdit={(player) => open(EditPlayerDialog, player)}
          onMenu={(player, anchor) => setMenu({ player, anchor })}
        />
        <Show when={selectionTasks().length > 0}>
          <SelectionBar selection={selection}>
            <Index each={selectionTasks()}>
              {(each) => <Button onClick={() => setForSelected(() => each().Dialog)}>{each().label}…</Button>}
            </Index>
          </SelectionBar>
        </Show>
      </Show>
      <Dynamic
        component={forSelected()}
        players={live.tournament().players.filter(({ id }) => selection.has(id))}
        onClose={() => setForSelected()}
      />
      <Show when={menu()} keyed>
        {(at) => <MenuAt anchor={at.anchor} groups={menuFor(at.player)} onClose={() => menu() === at && setMenu()} />}
      </Show>
      <Show when={adding()}>
        <AddPlayerDialog onOpen={(player) => open(EditPlayerDialog, player)} onClose={() => setAdding(false)} />
      </Show>
      <Show when={task()} keyed>
        {(opened) => (
          <Show when={playerOf(live.tournament(), opened.player)}>
            {(player) => <Dynamic component={opened.Dialog} player={player()} onClose={() => setTask()} />}
          </Show>
        )}
      </Show>
    </>
  )
}
