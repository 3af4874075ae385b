import type { JSX } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import { useTournament } from '../api'
import { Button, Notice, useCommand, useText } from '../ui'
import { askAboutChildren } from './entering'

/** For children whom a program entered, or who turn out to be children later. Either answer is stored, so it asks only once. */
export default function NamesNotice(): JSX.Element {
  const t = useText(disclosureText)
  const live = useTournament()
  const send = useCommand()

  const choose = (): Promise<boolean> => askAboutChildren([{ live, next: live.tournament() }])
  const actions = (
    <>
      <Button variant="primary" onClick={choose}>
        {t().choose}
      </Button>
      <Button onClick={() => send({ type: 'set-publishing', names: 'full' })}>{t().keepFull}</Button>
    </>
  )
  return (
    <Notice tone="warning" actions={actions}>
      {t().fullNamesArePublic}
    </Notice>
  )
}
