import type { JSX } from 'solid-js'
import { appText } from '#locales/app'
import { festivalText } from '#locales/festival'
import { informationText } from '#locales/information'
import { printText } from '#locales/print'
import { settingsText } from '#locales/settings'
import { LogoPicker } from '../../print/LogoField'
import { lastPlayedAsDated } from '../../settings/AssumedDates'
import { DetailField, InformationFields } from '../../settings/fact-fields'
import { ScheduleField, TimeZoneField } from '../../settings/ScheduleField'
import { Checkbox, Fold, formatDate, useLanguage, useText } from '../../ui'
import { AssumedInSections } from './AssumedInSections'
import { SharedForm } from './SharedForm'
import { DETAILS, INFORMATION, LOGO, scheduleOf, TIMES, type Times, timesOf } from './shared-facts'

export function DetailsCard(): JSX.Element {
  const [t, settings] = [useText(festivalText), useText(settingsText)]
  const yesOrNo = (isSo: boolean): string => (isSo ? t().yes : t().no)
  return (
    <SharedForm
      title={t().placeAndArbiters}
      shared={DETAILS}
      nameOf={(name) => settings().event[name]}
      show={(value) => (typeof value === 'boolean' ? yesOrNo(value) : [value].flat().join(', '))}
    >
      {(value, set) => (
        <>
          <div class="fields">
            <DetailField name="city" value={value()} onChange={set} />
            <DetailField name="chiefArbiter" value={value()} onChange={set} />
            <DetailField name="timeControl" value={value()} onChange={set} />
          </div>
          <Fold summary={settings().event.forRating}>
            <Checkbox
              label={settings().event.fideRated}
              checked={value().fideRated}
              onChange={(fideRated) => set({ fideRated })}
            />
            <div class="fields">
              <DetailField name="federation" value={value()} onChange={set} />
              <DetailField name="timeControlCode" placeholder="5400+30" value={value()} onChange={set} />
            </div>
            <DetailField name="deputyArbiters" value={value()} onChange={set} />
          </Fold>
        </>
      )}
    </SharedForm>
  )
}

export function ScheduleCard(): JSX.Element {
  const [app, settings, language] = [useText(appText), useText(settingsText), useLanguage()]
  function nameOf(name: keyof Times): string {
    const [part, round] = name.split(' ')
    const { timeZone, dateOf, timeOf } = settings().rounds
    return round ? (part === 'date' ? dateOf : timeOf)({ round: Number(round) }) : timeZone
  }
  return (
    <SharedForm
      title={app().settingsSections.rounds}
      shared={TIMES}
      Saved={AssumedInSections}
      nameOf={nameOf}
      show={(value, name) => (value && name.startsWith('date') ? formatDate(value, language()) : value)}
    >
      {(value, set, ticked) => (
        <>
          <TimeZoneField value={value().timeZone ?? 'UTC'} onChange={(timeZone) => set({ timeZone })} />
          <ScheduleField
            value={scheduleOf(value())}
            fillFrom={lastPlayedAsDated(ticked())}
            onChange={(schedule) => set(timesOf(schedule))}
          />
        </>
      )}
    </SharedForm>
  )
}

export function InformationCard(): JSX.Element {
  const [app, words] = [useText(appText), useText(informationText)]
  return (
    <SharedForm
      title={app().settingsSections.information}
      shared={INFORMATION}
      nameOf={(name) => words().fields[name]}
      show={(text) => text}
    >
      {(value, set) => <InformationFields value={value()} onChange={set} />}
    </SharedForm>
  )
}

export function LogoCard(): JSX.Element {
  const print = useText(printText)
  return (
    <SharedForm
      title={print().logo}
      shared={LOGO}
      nameOf={() => print().logo}
      show={(logo) => logo && <img src={logo} alt={print().logo} />}
    >
      {(value, set) => <LogoPicker value={value().logo} onChange={(logo) => set({ logo })} />}
    </SharedForm>
  )
}
