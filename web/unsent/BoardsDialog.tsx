import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { type PrintedBoardsText, printedBoardsText } from '#locales/printed-boards'
import { uiText } from '#locales/ui'
import type { Warning } from '../../core/facts/warnings'
import type { Tournament } from '../../core/model'
import { MAX_REASON_LENGTH } from '../../core/model/limits'
import { describeWarning } from '../../core/text/warnings'
import type { PrintedRound } from '../../core/tournament/printed-round'
import type { Language } from '../../locales/languages'
import type { ApiError } from '../../schema/problems'
import { describeFailure } from '../api'
import { Button, Checkbox, Dialog, Notice, type Option, RadioGroup, TextField, useLanguage, useText } from '../ui'
import { DifferingBoards } from './DifferingBoards'
import { differenceIn } from './differences'
import './boards-dialog.css'

interface BoardsDialogProps {
  /** The rounds as they are on the wall. */
  printed: readonly PrintedRound[]
  /** Has them as the server has or would pair them, or says why it cannot. */
  theirs: Tournament | ApiError
  cause: keyof PrintedBoardsText['happened']
  keeping: { warnings: readonly Warning[] } | { refusal: ApiError }
  /** How many changes wait behind this pairing. */
  laterChanges: number
  /** Called once every warning is ticked. */
  onKeep(reason: string): void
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

  const whyUnpaired = (): ApiError | undefined => ('code' in props.theirs ? props.theirs : undefined)
  const whyNotKeep = (): ApiError | undefined => ('refusal' in props.keeping ? props.keeping.refusal : undefined)
  const warnings = (): readonly Warning[] => ('warnings' in props.keeping ? props.keeping.warnings : [])
  const ticks = createMemo(() => ticksOf(warnings(), t(), language()))
  const differences = createMemo(() => {
    const { printed, theirs } = props
    return 'code' in theirs ? undefined : printed.map((round) => differenceIn(round, theirs, t().removed))
  })
  const isKeeping = (): boolean => choice() === 'keep' && !whyNotKeep()
  const isReady = (): boolean => choice() === 'take' || (isKeeping() && ticks().every((tick) => ticked[tick]))

  function title(): string {
    const [first = 0, last = first] = [props.printed[0]?.number, props.printed.at(-1)?.number]
    return first === last ? t().title({ round: first }) : t().titleOfSeveral({ first, last })
  }

  function action(): string {
    if (isKeeping()) return t().actions.keep
    return choice() === 'take' ? t().actions[whyUnpaired() ? 'drop' : 'take'] : t().actions.choose
  }

  function options(): Option<Choice | undefined>[] {
    const [refusal, count] = [whyNotKeep(), props.laterChanges]
    const keeping = refusal ? t().cannotKeep({ why: describeFailure(refusal, language()) }) : t().keepHint
    const taking = [whyUnpaired() ? t().dropHint : t().takeHint, ...(count > 0 ? [t().laterChanges({ count })] : [])]
    return [
      { value: 'keep', label: t().keep, hint: keeping, disabled: refusal !== undefined },
      { value: 'take', label: whyUnpaired() ? t().drop : t().take, hint: taking.join(' ') },
    ]
  }

  function submit(): void {
    if (!isReady()) return
    if (isKeeping()) props.onKeep(reason().trim())
    else props.onTakeTheirs()
  }

  return (
    <Dialog
      title={title()}
      description={t().happened[props.cause]}
      size="wide"
      onClose={() => props.onClose()}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={() => props.onClose()}>{t().later}</Button>
          <Button type="submit" variant="primary" disabled={!isReady()}>
            {action()}
          </Button>
        </>
      }
    >
      <Show when={whyUnpaired()}>
        {(refusal) => <Notice tone="warning">{describeFailure(refusal(), language())}</Notice>}
      </Show>
      <Show when={differences()}>
        {(found) => (
          <DifferingBoards differences={found()} inMatches={props.printed.some(({ matches }) => matches.length > 0)} />
        )}
      </Show>
      <RadioGroup label={t().question} value={choice()} options={options()} onChange={setChoice} />
      <Show when={isKeeping()}>
        <div class="stack" ref={(part) => requestAnimationFrame(() => part.scrollIntoView({ block: 'nearest' }))}>
          <Show when={ticks().length > 0}>
            <p class="field-label">{t().tickToKeep}</p>
          </Show>
          <For each={ticks()}>
            {(tick) => <Checkbox label={tick} checked={ticked[tick] ?? false} onChange={(on) => setTicked(tick, on)} />}
          </For>
          <TextField label={ui().reason} maxLength={MAX_REASON_LENGTH} value={reason()} onChange={setReason} />
        </div>
      </Show>
    </Dialog>
  )
}
