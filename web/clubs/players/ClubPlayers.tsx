import ClipboardPaste from 'lucide-solid/icons/clipboard-paste'
import Plus from 'lucide-solid/icons/plus'
import Users from 'lucide-solid/icons/users'
import { createSignal, type JSX, Show, Suspense, untrack } from 'solid-js'
import { appText } from '#locales/app'
import { clubsText } from '#locales/clubs'
import { playersText } from '#locales/players'
import { detailsOf, findAmong } from '../../../core/clubs/people'
import type { ListedPlayer } from '../../../core/formats/players'
import type { PlayerDetails } from '../../../core/model'
import type { ClubPlayer, ListedPerson, Merged } from '../../../schema/contracts/clubs'
import { useKeptList } from '../../account/kept-list'
import { type Answer, fromRoute, request } from '../../api'
import type { TakenUpdate } from '../../files/players/update-state'
import {
  Button,
  confirm,
  EmptyState,
  Loaded,
  lazyPart,
  PageHeader,
  reloadAfter,
  type SendOptions,
  toast,
  useText,
  withConfirmation,
} from '../../ui'
import { PeopleTable } from './PeopleTable'
import { PersonDialog } from './PersonDialog'

const ListDialog = lazyPart(() => import('../../files/players/ListDialog'))

type Sent = Promise<{ ok: boolean }>

const mergeInto = (club: string, players: ListedPerson[]): Promise<Answer<Merged>> =>
  request('POST', '/clubs/{id}/players', { params: { id: club }, body: { players } })

export function ClubPlayers(props: { club: string }): JSX.Element {
  const t = useText(clubsText)
  const app = useText(appText)
  const desk = useText(playersText)
  const list = useKeptList(fromRoute('/clubs/{id}/players', { params: { id: untrack(() => props.club) } }))
  const players = (): ClubPlayer[] => list.value()?.players ?? []
  const [adding, setAdding] = createSignal<'one' | 'list'>()
  const [edited, setEdited] = createSignal<ClubPlayer>()

  async function merge(people: ListedPerson[], options: SendOptions): Sent {
    const { club } = props
    const answer = await withConfirmation(() => mergeInto(club, people), options)
    if (answer.ok) toast(t().merged(answer.value))
    await list.reload()
    return answer
  }

  /** The preview has settled who is who, so the server is told. */
  function saveList(
    added: readonly ListedPlayer[],
    updates: readonly TakenUpdate<string>[],
    options: SendOptions,
  ): Sent {
    const newcomers = added.map(({ details }) => ({ ...details, id: null }))
    const changed = updates.map(({ player: { id, name }, changes }) => ({ id, name, ...changes }))
    return merge([...newcomers, ...changed], options)
  }

  /** A namesake must not overwrite someone unawares. */
  async function add(details: PlayerDetails, options: SendOptions): Sent {
    const [same] = findAmong(players(), [details])
    const agreed =
      !same || (await confirm({ title: t().listed({ name: same.name }), body: t().listedHelp, action: t().update }))
    return agreed ? merge([details], options) : { ok: false }
  }

  async function replace({ id }: ClubPlayer, details: PlayerDetails, options: SendOptions): Sent {
    const { club } = props
    const answer = await withConfirmation(
      () => request('PUT', '/clubs/{id}/players/{item}', { params: { id: club, item: id }, body: details }),
      options,
    )
    await list.reload()
    return answer
  }

  async function remove(player: ClubPlayer): Promise<void> {
    const { club } = props
    setEdited()
    const removal = request('DELETE', '/clubs/{id}/players/{item}', { params: { id: club, item: player.id } })
    if (!(await reloadAfter(list, removal))) return
    toast(t().takenOff({ name: player.name }), { undo: () => reloadAfter(list, mergeInto(club, [detailsOf(player)])) })
  }

  const Actions = (): JSX.Element => (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setAdding('one')}>
        {desk().add}
      </Button>
      <Button icon={ClipboardPaste} onClick={() => setAdding('list')}>
        {t().pasteList}
      </Button>
    </>
  )
  const Empty = (): JSX.Element => (
    <EmptyState icon={Users} title={t().emptyList} actions={<Actions />}>
      {t().emptyListHelp}
    </EmptyState>
  )
  const nameButton = (player: ClubPlayer): JSX.Element => (
    <button type="button" class="link-button" onClick={() => setEdited(player)}>
      {player.name}
    </button>
  )

  return (
    <>
      <Loaded answer={list.answer()} onRetry={list.reload}>
        {() => (
          <Show when={players().length > 0} fallback={<Empty />}>
            <PageHeader
              title={t().clubList}
              subtitle={`${app().players({ count: players().length })} · ${t().neverPublic}`}
            >
              <Actions />
            </PageHeader>
            <PeopleTable players={players()} name={nameButton} />
          </Show>
        )}
      </Loaded>
      <Show when={adding() === 'one'}>
        <PersonDialog onSave={add} onClose={() => setAdding()} />
      </Show>
      <Suspense>
        <Show when={adding() === 'list'}>
          <ListDialog entered={players()} onSave={saveList} onClose={() => setAdding()} />
        </Show>
      </Suspense>
      <Show when={edited()} keyed>
        {(player) => (
          <PersonDialog
            player={player}
            onSave={(details, options) => replace(player, details, options)}
            onRemove={() => remove(player)}
            onClose={() => setEdited()}
          />
        )}
      </Show>
    </>
  )
}
