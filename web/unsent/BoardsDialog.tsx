import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { type PrintedBoardsText, printedBoardsText } from '#locales/printed-boards'
import { uiText } from '#locales/ui'
import type { Refusal } from '../../core/facts/refusals'
import type { Warning } from '../../core/facts/warnings'
import type { Tournament } from '../../core/model'
import { MAX_REASON_LENGTH } from '../../core/model/limits'
import { isTeamEvent } from '../../core/systems/traits'
import { describeRefusal } from '../../core/text/refusals'
import { describeWarning } from '../../core/text/warnings'
import type { Language } from '../../locales/languages'
import { Button, Checkbox, Dialog, Notice, type Option, RadioGroup, TextField, useLanguage, useText } from '../ui'
import { DifferingBoards } from './DifferingBoards'
import { differenceIn } from './differences'
import './boards-dialog.css'

interface BoardsDialogProps {
  /** Has the rounds as they are on the wall. */
  mine: Tournament
  /** Has them as the server has or would pair them, or says why it cannot. */
  theirs: Tournament | Refusal
  rounds: readonly number[]
  isPairedByColleague: boolean
  keeping: { warnings: readonly Warning[] } | { refusal: Refusal }
  /** How many changes wait behind this pairing. */
  laterChanges: number
  onKeep(ticked: readonly Warning[], reason: string): void
  onTakeTheirs(): void
  onClose(): void
}

type Choice = 'keep' | 'take'

const MOST_SENTENCES = 3

/** These would spell out the difference that the table shows. */
const isAboutAlteration = ({ code }: Warning): boolean =>
  code === 'records-alteration' || code === 'differs-from-berger-table'

/** One tick for each kind of warning, however many boards or rounds it concerns. */
function ticksOf(warnings: readonly Warning[], t: PrintedBoardsText, language: Language): string[] {
  const others = warnings.filter((warning) => !isAboutAlteration(warning))
  const ticks = [...new Set(others.map(({ code }) => code))].map((code) => {
    const alike = others.filter((warning) => warning.code === code)
    const sentences = alike.slice(0, MOST_SENTENCES).map((warning) => describeWarning(warning, language))
    const count = alike.length - sentences.length
    return [...sentences, ...(count > 0 ? [t.moreAlike({ count })] : [])].join(' ')
  })
  return warnings.some(isAboutAlteration) ? [t.alterationTick, ...ticks] : ticks
}

/** Asks which pairing counts, when the one that was made without the server is not the server's. */
export default function BoardsDialog(props: BoardsDialogProps): JSX.Element {
  const [t, ui, language] = [useText(printedBoardsText), useText(uiText), useLanguage()]
  const [choice, setChoice] = createSignal<Choice>()
  const [reason, setReason] = createSignal('')
  // By its words, so that a tick does not pass to a warning that has changed since.
  const [ticked, setTicked] = createStore<Record<string, boolean>>({})

  const whyUnpaired = (): Refusal | undefined => ('code' in props.theirs ? props.theirs : undefined)
  const whyNotKeep = (): Refusal | undefined => ('refusal' in props.keeping ? props.keeping.refusal : undefined)
  const warnings = (): readonly Warning[] => ('warnings' in props.keeping ? props.keeping.warnings : [])
  const ticks = createMemo(() => ticksOf(warnings(), t(), language()))
  const differences = createMemo(() => {
    const { mine, theirs, rounds } = props
    return 'code' in theirs ? undefined : rounds.map((round) => differenceIn(mine, theirs, round))
  })
  const isKeeping = (): boolean => choice() === 'keep' && !whyNotKeep()
  const isReady = (): boolean => choice() === 'take' || (isKeeping() && ticks().every((tick) => ticked[tick]))

  function title(): string {
    const [first = 0, last = first] = [props.rounds[0], props.rounds.at(-1)]
    return first === last ? t().title({ round: first }) : t().titleOfSeveral({ first, last })
  }

  function whatHappened(): string {
    if (whyUnpaired()) return t().happened.cannotPair
    return props.isPairedByColleague ? t().happened.colleague : t().happened.changed
  }

  function options(): Option<Choice | undefined>[] {
    const [refusal, count] = [whyNotKeep(), props.laterChanges]
    const keeping = refusal ? t().cannotKeep({ why: describeRefusal(refusal, language()) }) : t().keepHint
    const taking = [whyUnpaired() ? t().dropHint : t().takeHint, ...(count > 0 ? [t().laterChanges({ count })] : [])]
    return [
      { value: 'keep', label: t().keep, hint: keeping, disabled: refusal !== undefined },
      { value: 'take', label: whyUnpaired() ? t().drop : t().take, hint: taking.join(' ') },
    ]
  }

  function submit(): void {
    if (!isReady()) return
    if (isKeeping()) props.onKeep(warnings(), reason().trim())
    else props.onTakeTheirs()
  }

  return (
    <Dialog
      title={title()}
      description={whatHappened()}
      size="wide"
      onClose={() => props.onClose()}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={() => props.onClose()}>{t().later}</Button>
          <Button type="submit" variant="primary" disabled={!isReady()}>
            {options().find(({ value }) => value === choice())?.label ?? t().choose}
          </Button>
        </>
      }
    >
      <Show when={whyUnpaired()}>
        {(refusal) => <Notice tone="warning">{describeRefusal(refusal(), language())}</Notice>}
      </Show>
      <Show when={differences()}>
        {(found) => <DifferingBoards differences={found()} inMatches={isTeamEvent(props.mine.settings)} />}
      </Show>
      <RadioGroup label={t().question} value={choice()} options={options()} onChange={setChoice} />
      <Show when={isKeeping()}>
        <div class="stack" ref={(part) => requestAnimationFrame(() => part.scrollIntoView({ block: 'nearest' }))}>
          <For each={ticks()}>
            {(tick) => <Checkbox label={tick} checked={ticked[tick] ?? false} onChange={(on) => setTicked(tick, on)} />}
          </For>
          <TextField label={ui().reason} maxLength={MAX_REASON_LENGTH} value={reason()} onChange={setReason} />
        </div>
      </Show>
    </Dialog>
  )
}
