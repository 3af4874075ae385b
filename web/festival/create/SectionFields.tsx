import './create.css'
import Plus from 'lucide-solid/icons/plus'
import X from 'lucide-solid/icons/x'
import { createEffect, For, type JSX, Show } from 'solid-js'
import { conditionsText } from '#locales/conditions'
import { dashboardText } from '#locales/dashboard'
import { festivalText } from '#locales/festival'
import { byName } from '../../../core/alphabet'
import type { Conditions, RoundDate } from '../../../core/model'
import { NO_CONDITIONS } from '../../../core/model/defaults'
import { MAX_LABEL_LENGTH, MAX_ROUNDS } from '../../../core/model/limits'
import { hasFixedSchedule } from '../../../core/systems/traits'
import { conditionsLine } from '../../../core/text/conditions'
import { hasRole } from '../../../core/tournament/decision'
import { fromRoute, type TournamentSummary, useFetched } from '../../api'
import { festivalOf } from '../../frame/festival-of'
import { useSystemOptions } from '../../frame/systems'
import { ConditionsField } from '../../settings/ConditionsField'
import {
  Button,
  Fold,
  IconButton,
  Menu,
  NumberField,
  SelectField,
  TextField,
  today,
  useLanguage,
  useText,
} from '../../ui'
import type { SectionList } from './section-list'

interface RowProps {
  list: SectionList
  index: number
}

function NewSectionFields(props: RowProps): JSX.Element {
  const t = useText(dashboardText)
  const systems = useSystemOptions()
  const format = () => props.list.formatAt(props.index)
  return (
    <>
      <SelectField
        label={t().system}
        options={systems()}
        value={format().system}
        onChange={(system) => props.list.set(props.index, { system })}
      />
      <Show when={!hasFixedSchedule(format())}>
        <NumberField
          label={t().rounds}
          required
          min={1}
          max={MAX_ROUNDS}
          value={props.list.rows[props.index]?.roundCount === null ? null : format().roundCount}
          onChange={(roundCount) => props.list.set(props.index, { roundCount })}
        />
      </Show>
    </>
  )
}

function SectionRow(props: RowProps): JSX.Element {
  const [t, words, language] = [useText(festivalText), useText(conditionsText), useLanguage()]
  const row = () => props.list.rows[props.index]
  const label = (): string => props.list.labelAt(props.index)
  const error = (): string => (label() && props.list.isRepeated(props.index) ? t().labelTaken : '')
  const conditions = (): Conditions => row()?.conditions ?? NO_CONDITIONS
  const schedule = (): RoundDate[] => [{ date: props.list.firstDay() || today(), time: null }]
  const line = (): string => conditionsLine({ conditions: conditions(), schedule: schedule() }, language())
  return (
    <div class="section-fields" role="group" aria-label={t().section({ label: label() })}>
      <TextField
        ref={(input) => createEffect(() => input.setCustomValidity(error()))}
        label={t().label}
        required
        pattern=".*\S.*"
        maxLength={MAX_LABEL_LENGTH}
        error={error()}
        value={label()}
        onChange={(typed) => props.list.set(props.index, { label: typed })}
      />
      <Show when={row()?.existing} fallback={<NewSectionFields {...props} />}>
        {(existing) => <p>{existing().name}</p>}
      </Show>
      <IconButton icon={X} label={t().leaveOut({ label: label() })} onClick={() => props.list.remove(props.index)} />
      <Show when={!row()?.existing}>
        <Fold summary={t().whoPlays({ conditions: line() || words().open })}>
          <ConditionsField
            value={conditions()}
            schedule={schedule()}
            onChange={(changed) => props.list.set(props.index, { conditions: changed })}
          />
        </Fold>
      </Show>
    </div>
  )
}

export function SectionFields(props: { list: SectionList }): JSX.Element {
  const [t, language] = [useText(festivalText), useLanguage()]
  const tournaments = useFetched(() => fromRoute('/tournaments'))
  const festivals = useFetched(() => fromRoute('/festivals'))
  const isFree = ({ id, role, status }: TournamentSummary): boolean =>
    status === 'active' &&
    hasRole(role, 'editor') &&
    !festivalOf(festivals.value()?.festivals, id) &&
    !props.list.rows.some(({ existing }) => existing?.id === id)
  const free = (): TournamentSummary[] =>
    festivals.value() ? byName(tournaments.value()?.tournaments.filter(isFree) ?? [], language()) : []
  return (
    <>
      <div>
        <For each={props.list.rows}>{(_, index) => <SectionRow list={props.list} index={index()} />}</For>
      </div>
      <Show when={props.list.hasRoom()}>
        <div class="row">
          <Button size="small" icon={Plus} onClick={() => props.list.add()}>
            {t().newSection}
          </Button>
          <Show when={free().length > 0}>
            <Menu
              size="small"
              label={t().existing}
              groups={[
                { items: free().map((each) => ({ label: each.name, onSelect: () => props.list.gather(each) })) },
              ]}
            />
          </Show>
        </div>
      </Show>
    </>
  )
}

/** Left empty, new sections play alongside the first, or start today if all are new. */
export function FirstDayField(props: { list: SectionList; hasModel: boolean }): JSX.Element {
  const [t, dashboard] = [useText(festivalText), useText(dashboardText)]
  return (
    <Show when={props.list.rows.some(({ existing }) => !existing)}>
      <TextField
        type="date"
        max="9999-12-31"
        label={dashboard().firstDay}
        hint={props.hasModel ? t().firstDayHint : undefined}
        value={props.list.firstDay() || (props.hasModel ? '' : today())}
        onChange={props.list.setFirstDay}
      />
    </Show>
  )
}
