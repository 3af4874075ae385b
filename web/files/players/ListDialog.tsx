import { createEffect, createSignal, type JSX, on, Show, untrack } from 'solid-js'
import { filesText } from '#locales/files'
import { listUpdatesText } from '#locales/list-updates'
import { type ListedPlayer, teamsOf } from '../../../core/formats/players'
import { Button, FormDialog, Notice, type SendOptions, useText } from '../../ui'
import { DealSummary } from './Dealing'
import type { ListSection } from './deal-state'
import { ListNotices } from './ListNotices'
import { ListSource } from './ListSource'
import { ListUpdates } from './ListUpdates'
import { createList, type ListState } from './list-state'
import { PlayerPreview } from './PlayerPreview'
import { createUpdates, type Entered, type TakenUpdate } from './update-state'

interface ListDialogProps<Id extends string> {
  asTeams?: boolean
  /** A row that looks like one of these is not added, but may update them. */
  entered: readonly Entered<Id>[]
  /** Deals the list out over these sections of a festival. */
  sections?: () => readonly ListSection[]
  /** What else there is to say about the list, above its preview. */
  notice?: (list: ListState) => JSX.Element
  onSave: (
    added: readonly ListedPlayer[],
    updates: readonly TakenUpdate<Id>[],
    options: SendOptions,
    list: ListState,
  ) => Promise<{ ok: boolean }>
  onClose: () => void
}

/** Reads a list of players that is pasted or picked, and shows whom it would add and what it would change. */
export default function ListDialog<Id extends string>(props: ListDialogProps<Id>): JSX.Element {
  const t = useText(filesText)
  const words = useText(listUpdatesText)
  // The old values hold still while they are read, whatever a colleague does. A refusal brings them up to date.
  const [entered, setEntered] = createSignal(untrack(() => props.entered))
  let isSaving = false
  // Whoever is entered meanwhile, perhaps from this very list in another tab, must not be added twice.
  createEffect(
    on(
      () => props.entered,
      (present) => {
        const known = new Set(entered().map(({ id }) => id))
        const newcomers = present.filter(({ id }) => !known.has(id))
        if (newcomers.length > 0 && !isSaving) setEntered([...entered(), ...newcomers])
      },
    ),
  )
  const list = createList(
    untrack(() => props.asTeams ?? false),
    entered,
    untrack(() => props.sections),
  )
  const updates = createUpdates(list, entered)

  const inDoubt = (): number => new Set(updates.all().flatMap(({ row, doubt }) => (doubt ? row : []))).size
  let changes: HTMLElement | undefined

  function action(): string {
    const added = props.asTeams ? teamsOf(list.taken()).length : list.taken().length
    const count = updates.taken().length
    if (count === 0) return (props.asTeams ? t().teams : t().players).add({ count: added })
    if (added === 0) return words().update({ count })
    return props.asTeams
      ? words().addTeamsAndUpdate({ teams: added, count })
      : words().addAndUpdate({ added, updated: count })
  }

  async function save(options: SendOptions): Promise<{ ok: boolean }> {
    isSaving = true
    const sent = await props.onSave(list.taken(), updates.taken(), options, list)
    isSaving = false
    if (!sent.ok) setEntered(props.entered)
    return sent
  }

  return (
    <FormDialog
      title={props.asTeams ? t().teams.title : t().players.title}
      size="full"
      action={action()}
      incomplete={list.taken().length + updates.taken().length === 0}
      onSubmit={save}
      onClose={props.onClose}
    >
      <ListSource list={list} />
      <ListNotices list={list} />
      {props.notice?.(list)}
      <Show when={updates.all().length > 0}>
        <Notice
          tone={inDoubt() > 0 ? 'warning' : 'info'}
          actions={
            <Button size="small" onClick={() => changes?.scrollIntoView()}>
              {words().show}
            </Button>
          }
        >
          {words().summary({ count: updates.taken().length })} {inDoubt() > 0 && words().inDoubt({ count: inDoubt() })}
        </Notice>
      </Show>
      <Show when={list.taken().length > 0 && list.deal}>
        {(deal) => <DealSummary deal={deal()} taken={list.taken()} />}
      </Show>
      <Show when={list.read().players.length > 0}>
        <PlayerPreview list={list} />
      </Show>
      <Show when={updates.all().length > 0}>
        <ListUpdates state={updates} ref={(section) => (changes = section)} />
      </Show>
    </FormDialog>
  )
}
