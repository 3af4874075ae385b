import type { JSX } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import { useTournament } from '../api'
import { Button, confirm, Notice, useCommand, useText } from '../ui'
import { createDraftChoice } from './choice'
import { ChildrenQuestion } from './FirstPublication'

/** For children who were entered after the event went public. Either answer is stored, so it asks only once. */
export default function NamesNotice(): JSX.Element {
  const t = useText(disclosureText)
  const live = useTournament()
  const send = useCommand()

  async function choose(): Promise<void> {
    const tournament = live.tournament()
    const draft = createDraftChoice([tournament])
    const body = (): JSX.Element => <ChildrenQuestion tournaments={[tournament]} draft={draft} />
    if (await confirm({ title: t().whatWillShow, body, action: t().save })) {
      await send({ type: 'set-publishing', ...draft.choiceFor(tournament) })
    }
  }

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
