import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { uiText } from '#locales/ui'
import { checkRound } from '../../../core/commands/pairing/check-round'
import { isSwiss, isTeamEvent } from '../../../core/systems/traits'
import { describeWarning } from '../../../core/text/warnings'
import { useTournament } from '../../api'
import { createFirstPublication } from '../../disclosure'
import {
  Button,
  Checkbox,
  Dialog,
  Notice,
  optionsOf,
  RadioGroup,
  toast,
  useCommand,
  useLanguage,
  useText,
} from '../../ui'
import type { Desk } from '../desk/extension'
import { RoundCheck } from '../desk/RoundCheck'
import { hasDraftsAfter, LEVELS, publishCommand, usualLevel } from './publishing'

export function PublishDialog(props: { desk: Desk; onClose: () => void }): JSX.Element {
  const [t, ui, language] = [useText(pairingsText), useText(uiText), useLanguage()]
  const [live, send] = [useTournament(), useCommand()]
  const { tournament, round, number } = untrack(() => ({ ...props.desk }))
  const isPrivate = tournament.publishing.visibility === 'private'
  const passes = isSwiss(tournament.settings) && !!round && checkRound(tournament, round).length === 0
  const [level, setLevel] = createSignal(usualLevel(tournament, number))
  const first = createFirstPublication([tournament])
  const [withLater, setWithLater] = createSignal(true)

  async function publish(): Promise<void> {
    const command = publishCommand(tournament, number, level(), withLater())
    props.onClose()
    const sent = await send(
      { ...command, ...first.choiceFor(tournament) },
      { title: t().checkFound, action: t().publishAnyway },
    )
    if (sent.ok) toast((live.isCutOff() ? t().publishedLater : t().published)({ round: number }))
  }

  return (
    <Dialog
      title={t().publishRound({ round: number })}
      description={isPrivate ? describeWarning({ code: 'tournament-becomes-public' }, language()) : undefined}
      onClose={props.onClose}
      onSubmit={publish}
      footer={
        <>
          <Button onClick={() => props.onClose()}>{ui().cancel}</Button>
          <Button type="submit" variant="primary" autofocus>
            {t().publishNow}
          </Button>
        </>
      }
    >
      <Show when={passes} fallback={round && <RoundCheck tournament={tournament} round={round} />}>
        <Notice tone="success">{isTeamEvent(tournament.settings) ? t().teamCheckPassed : t().checkPassed}</Notice>
      </Show>
      <RadioGroup
        label={t().spectatorsSee}
        value={level()}
        options={optionsOf(LEVELS, t().levels)}
        onChange={setLevel}
      />
      <Show when={hasDraftsAfter(tournament, number)}>
        <Checkbox label={t().withLaterRounds} checked={withLater()} onChange={setWithLater} />
      </Show>
      <first.Body />
    </Dialog>
  )
}
