import { batch, createMemo, type JSX } from 'solid-js'
import { filesText } from '#locales/files'
import { listUpdatesText } from '#locales/list-updates'
import { movesText } from '#locales/moves'
import type { ListedPlayer } from '../../core/formats/players'
import type { PlayerId } from '../../core/model'
import { stayersAmong, travellersIn } from '../../core/tournament/moves'
import { describeFailure, type LiveSection, useFestival } from '../api'
import { askBeforeEntering } from '../disclosure'
import type { ListSection } from '../files/players/deal-state'
import ListDialog from '../files/players/ListDialog'
import type { ListState } from '../files/players/list-state'
import type { TakenUpdate } from '../files/players/update-state'
import { type SendOptions, toast, useLanguage, useText } from '../ui'
import { takesPlayers } from './plan'

/** Enters one list into all the sections of a festival. */
export default function DealDialog(props: { onClose: () => void }): JSX.Element {
  const [t, files, words] = [useText(movesText), useText(filesText), useText(listUpdatesText)]
  const language = useLanguage()
  const festival = useFestival()

  const sections = createMemo(() =>
    festival.sections().map((section): ListSection => {
      const { settings, players, moves } = section.tournament()
      // Whoever is between two sections has been entered all the same.
      const away = travellersIn(moves.departures).flatMap(({ player }) => player ?? [])
      return {
        id: section.id,
        label: section.label(),
        settings,
        players: [...stayersAmong(section.tournament(), players), ...away],
        isOpen: takesPlayers(section),
      }
    }),
  )
  const entered = createMemo(() =>
    sections().flatMap(({ id, players }) => players.map((player) => ({ ...player, id: `${id} ${player.id}` }))),
  )

  function commandFor(section: LiveSection, added: readonly ListedPlayer[], taken: readonly TakenUpdate<string>[]) {
    const players = added.map(({ details }) => details)
    const updates = taken.flatMap(({ player, ...edit }) => {
      const [sectionId, id] = player.id.split(' ')
      return sectionId === section.id ? { player: id as PlayerId, ...edit } : []
    })
    if (updates.length > 0) return { type: 'update-players', updates, players } as const
    return players.length > 0 ? ({ type: 'add-players', players } as const) : undefined
  }

  /** A section that refuses stops no other. The rows that went in are unticked, so trying again adds only the rest. */
  async function save(
    added: readonly ListedPlayer[],
    taken: readonly TakenUpdate<string>[],
    { onRefusal }: SendOptions,
    list: ListState,
  ): Promise<{ ok: boolean }> {
    const shares = festival.sections().map((section) => {
      const rows = added.filter((listed) => list.deal?.placeOf(listed)?.section.id === section.id)
      return { section, rows, command: commandFor(section, rows, taken) }
    })
    const orders = shares.flatMap(({ section, command }) => (command ? { live: section, command } : []))
    if (!(await askBeforeEntering(orders, { onRefusal }))) return { ok: false }
    const done: ListedPlayer[] = []
    const refused = []
    for (const { section, rows, command } of shares) {
      const sent = command && (await section.send(command))
      if (sent?.ok === false) refused.push({ label: section.label(), error: sent.error })
      else done.push(...rows)
    }
    if (refused[0]) {
      batch(() => done.map(({ row }) => list.setTaken(row, false)))
      const reasons = refused.map(({ label, error }) =>
        t().notEntered({ label, reason: describeFailure(error, language()) }),
      )
      onRefusal?.(reasons.join(' '), refused[0].error)
      return { ok: false }
    }
    const updated = taken.length > 0 ? words().updated({ count: taken.length }) : ''
    toast(`${done.length > 0 ? files().players.added({ count: done.length }) : ''} ${updated}`.trim())
    return { ok: true }
  }

  return <ListDialog entered={entered()} sections={sections} onSave={save} onClose={props.onClose} />
}
