import ArrowDown from 'lucide-solid/icons/arrow-down'
import ArrowUp from 'lucide-solid/icons/arrow-up'
import Plus from 'lucide-solid/icons/plus'
import Sliders from 'lucide-solid/icons/sliders-horizontal'
import X from 'lucide-solid/icons/x'
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js'
import { standingsText } from '#locales/standings'
import type { PairingSystemName, Preset } from '../../core/model'
import {
  checkTieBreaks,
  codeOf,
  parseTieBreak,
  SCORE_CODE,
  type TieBreak,
  withScoreInPlace,
} from '../../core/standings/tie-breaks/codes'
import { isTeamEvent, traitsOf } from '../../core/systems/traits'
import { describeTieBreakProblem } from '../../core/text/tie-break-problems'
import { tieBreakName } from '../../core/text/tie-breaks'
import { describeTieBreak } from '../public/standings/describe-tie-break'
import { Button, IconButton, Notice, SelectField, useLanguage, useText } from '../ui'
import { AddTieBreak } from './AddTieBreak'
import { hasOptions, TieBreakOptions } from './TieBreakOptions'
import './picker.css'

export interface TieBreakPickerProps {
  system: PairingSystemName
  value: readonly string[]
  onChange: (codes: string[]) => void
  disabled?: boolean
}

interface LineProps {
  picker: TieBreakPickerProps
  code: string
  index: number
  adjusting: boolean
  onAdjust: () => void
  onMove: (to: number) => void
  onRemove: () => void
}

function Line(props: LineProps): JSX.Element {
  const t = useText(standingsText)
  const language = useLanguage()
  const tieBreak = createMemo((): TieBreak | undefined => {
    const parsed = parseTieBreak(props.code)
    return parsed.ok ? parsed.value : undefined
  })
  function name(): string {
    const known = tieBreak()
    if (props.code === SCORE_CODE) return t().theScore
    return known ? tieBreakName(known, language()) : props.code
  }
  const teams = (): boolean => isTeamEvent(props.picker)
  function canAdjust(): boolean {
    const known = tieBreak()
    return known !== undefined && hasOptions(known, teams())
  }
  return (
    <li>
      <div>
        <b>{name()}</b> <span class="badge">{props.code}</span>
        <Show when={props.code === SCORE_CODE}>
          <small>{t().scoreListed}</small>
        </Show>
        <Show when={tieBreak()} keyed>
          {(known) => <small>{describeTieBreak(known, language())}</small>}
        </Show>
      </div>
      <Show when={!props.picker.disabled}>
        <div class="tie-break-actions">
          <Show when={canAdjust()}>
            <IconButton
              icon={Sliders}
              label={t().adjust({ name: name() })}
              aria-expanded={props.adjusting}
              onClick={props.onAdjust}
            />
          </Show>
          <IconButton
            icon={ArrowUp}
            label={t().moveUp({ name: name() })}
            data-move
            disabled={props.index === 0}
            onClick={() => props.onMove(props.index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={t().moveDown({ name: name() })}
            data-move
            disabled={props.index === props.picker.value.length - 1}
            onClick={() => props.onMove(props.index + 1)}
          />
          <IconButton icon={X} label={t().remove({ name: name() })} onClick={props.onRemove} />
        </div>
        <Show when={props.adjusting && tieBreak()}>
          {(known) => (
            <TieBreakOptions
              tieBreak={known()}
              teams={teams()}
              onChange={(changed) => props.picker.onChange(props.picker.value.with(props.index, codeOf(changed)))}
            />
          )}
        </Show>
      </Show>
    </li>
  )
}

/** Picks and orders the tie-breaks of C.07. It holds no list of its own: the form around it saves. */
export function TieBreakPicker(props: TieBreakPickerProps): JSX.Element {
  const t = useText(standingsText)
  const language = useLanguage()
  const [adding, setAdding] = createSignal(false)
  const [adjusting, setAdjusting] = createSignal<number>()
  const presets = (): readonly Preset[] => traitsOf(props).tieBreaks
  let list: HTMLOListElement | undefined

  function problem(): string | undefined {
    const checked = checkTieBreaks(props.value, traitsOf(props))
    return checked.ok ? undefined : describeTieBreakProblem(checked.error, language())
  }
  function explanation(): string {
    if (props.value.includes(SCORE_CODE)) return t().wholeOrder
    return props.value.length > 0 ? t().order : t().none
  }
  function replace(codes: readonly string[]): void {
    setAdjusting()
    props.onChange(withScoreInPlace(codes))
  }
  /** The focus follows the line, so that the same key moves it again. */
  function move(from: number, to: number): void {
    replace(props.value.toSpliced(from, 1).toSpliced(to, 0, ...props.value.slice(from, from + 1)))
    const arrows = [...(list?.children[to]?.querySelectorAll<HTMLElement>('[data-move]:enabled') ?? [])]
    arrows.at(to < from ? 0 : -1)?.focus()
  }
  function add(code: string): void {
    // The score is added to let something rank before it, and that is seldom more than one tie-break.
    replace(props.value.toSpliced(code === SCORE_CODE ? 1 : props.value.length, 0, code))
    setAdding(false)
  }

  return (
    <div class="stack tight">
      <p class="muted">{explanation()}</p>
      <ol ref={list} class="tie-break-list">
        <Index each={props.value}>
          {(code, index) => (
            <Line
              picker={props}
              code={code()}
              index={index}
              adjusting={adjusting() === index}
              onAdjust={() => setAdjusting(adjusting() === index ? undefined : index)}
              onMove={(to) => move(index, to)}
              onRemove={() => replace(props.value.toSpliced(index, 1))}
            />
          )}
        </Index>
      </ol>
      <Show when={problem()}>{(words) => <Notice tone="warning">{words()}</Notice>}</Show>
      <Show when={!props.disabled}>
        <div class="tie-break-more">
          <Button icon={Plus} onClick={() => setAdding(true)}>
            {t().add}
          </Button>
          <SelectField
            label={t().preset}
            value={presets().findIndex(({ codes }) => codes.join() === props.value.join())}
            options={[
              { value: -1, label: t().ownList, disabled: true },
              ...presets().map(({ name }, value) => ({ value, label: t().presets[name] })),
            ]}
            onChange={(index) => replace(presets()[index]?.codes ?? props.value)}
          />
        </div>
      </Show>
      <Show when={adding()}>
        <AddTieBreak system={props.system} listed={props.value} onAdd={add} onClose={() => setAdding(false)} />
      </Show>
    </div>
  )
}
