import type { JSX } from 'solid-js'
import { useTournament } from '../api'
import { LogoField } from '../print/LogoField'
import { createDraft, useCommand } from '../ui'
import { InformationFields } from './fact-fields'
import { SettingsForm } from './SettingsForm'

export function InformationSection(): JSX.Element {
  const live = useTournament()
  const send = useCommand()
  const draft = createDraft(
    () => live.tournament().settings.information,
    ({ changes, expect }, options) =>
      send({ type: 'update-settings', changes: { information: changes }, expect: { information: expect } }, options),
  )
  return (
    <>
      <SettingsForm draft={draft}>
        <InformationFields value={draft.value()} onChange={draft.set} />
      </SettingsForm>
      <LogoField />
    </>
  )
}
