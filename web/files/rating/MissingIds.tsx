import { dotted } from '../../public/wording'
import './check.css'
import Check from 'lucide-solid/icons/check'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { reportCheckText } from '#locales/report-check'
import { termsText } from '#locales/terms'
import { byName } from '../../../core/alphabet'
import { lacksForNewId } from '../../../core/commands/reporting/check'
import { readFideId } from '../../../core/formats/person'
import type { Player, PlayerId } from '../../../core/model'
import { useTournament } from '../../api'
import { createDraft, Notice, TextField, useCommand, useIsOpen, useLanguage, useText } from '../../ui'
import { ById } from '../../ui/ById'
import { nextOnEnter, useSaveBeforeSending } from './typing'

function IdRow(props: { player: Player; isWanting: boolean }): JSX.Element {
  const t = useText(reportCheckText)
  const terms = useText(termsText)
  const live = useTournament()
  const send = useCommand()
  const draft = createDraft(
    () => props.player,
    ({ changes: { fideId }, expect }, options) =>
      send({ type: 'edit-player', player: props.player.id, changes: { fideId }, expect }, options),
  )
  const isOpen = useIsOpen()
  const [refusal, setRefusal] = createSignal('')
  let field: HTMLInputElement | undefined
  /** The save that leaving the field began. A refused one stops the report once, so that the reason is seen. */
  let saving: Promise<boolean> | undefined

  function faultIn(text: string): string {
    if (text.trim() === '') return ''
    const id = readFideId(text)
    if (!id) return t().ids.notANumber
    const holder = live.tournament().players.find((other) => other.fideId === id && other.id !== props.player.id)
    return holder ? t().ids.taken({ name: holder.name }) : ''
  }

  async function saveTyped(): Promise<boolean> {
    if (!draft.changed()) return true
    const typed = draft.value().fideId
    if (setRefusal(faultIn(typed))) return false
    draft.set({ fideId: readFideId(typed) ?? '' })
    return !draft.changed() || (await draft.save({ onRefusal: (message) => setRefusal(message) })).ok
  }

  useSaveBeforeSending(async () => {
    // The tap on the button may have left this field, which is then being saved already.
    const isSaved = (await saving) !== false && (await saveTyped())
    saving = undefined
    if (!isSaved) field?.focus()
    return isSaved
  })

  /** A field also loses the focus when its dialog closes, and what it holds then may be half typed. */
  function leave(): void {
    if (isOpen()) saving = saveTyped()
  }

  function type(fideId: string): void {
    saving = undefined
    setRefusal('')
    draft.set({ fideId })
  }

  function about(): string {
    const { federation, birthDate, club, fideId } = props.player
    const lacking = fideId === '' ? lacksForNewId(props.player).map((name) => terms().playerFields[name]) : []
    const need = lacking.length > 0 && t().ids.forNewId({ fields: lacking.join(', ') })
    return dotted(club, federation, birthDate.slice(0, 4), need)
  }

  const error = (): string => refusal() || (props.isWanting && !draft.changed() ? faultIn(props.player.fideId) : '')

  return (
    <li>
      <div>
        {props.player.name}
        <p class="muted small">
          <Show when={!props.isWanting && !draft.changed()} fallback={about()}>
            <Check size={14} /> {t().ids.saved}
          </Show>
        </p>
      </div>
      <TextField
        ref={field}
        hideLabel
        label={t().ids.field({ name: props.player.name })}
        placeholder={t().ids.placeholder}
        inputmode="numeric"
        enterkeyhint="next"
        value={draft.value().fideId}
        error={error()}
        onChange={type}
        onBlur={leave}
      />
    </li>
  )
}

/** Each player whose FIDE ID is missing or wrong, with its field. */
export function MissingIds(props: { players: readonly Player[] }): JSX.Element {
  const t = useText(reportCheckText)
  const language = useLanguage()
  const live = useTournament()
  const wanting = createMemo(() => new Set(props.players.map(({ id }) => id)))
  // A row stays once it is filled, so that nothing moves under the cursor and a slip can be corrected.
  const listed = createMemo((earlier: ReadonlySet<PlayerId>) => new Set([...earlier, ...wanting()]), new Set())
  const rows = createMemo(() =>
    byName(
      live.tournament().players.filter(({ id }) => listed().has(id)),
      language(),
    ),
  )
  return (
    <Show when={rows().length > 0}>
      <fieldset class="report-part stack tight" tabindex="-1" onKeyDown={nextOnEnter}>
        <Notice tone={wanting().size > 0 ? 'warning' : 'success'} title={t().ids.title({ count: wanting().size })}>
          {t().ids.help}
        </Notice>
        <ul class="report-ids">
          <ById each={rows()}>{(player) => <IdRow player={player()} isWanting={wanting().has(player().id)} />}</ById>
        </ul>
      </fieldset>
    </Show>
  )
}
