import { For, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { pairingsText } from '#locales/pairings'
import type { Refusal } from '../../../core/facts/refusals'
import type { PlayerId } from '../../../core/model'
import { describeRefusal } from '../../../core/text/refusals'
import type { DeskExtension, PairCommand } from '../../pairings/desk/extension'
import { Checkbox, confirm, useLanguage, useText } from '../../ui'

type Block = Extract<Refusal, { code: 'bye-preferences-block' }>

/** Whose wish never to get the bye gives way; nobody's if the arbiter backs out. */
async function askWhoGivesWay(refusal: Block): Promise<PlayerId[]> {
  const [t, language] = [useText(pairingsText), useLanguage()]
  const [chosen, setChosen] = createStore(refusal.players.map(() => true))
  const confirmed = await confirm({
    title: t().pairRound({ round: refusal.round }),
    action: t().pair,
    body: () => (
      <>
        <p>{describeRefusal(refusal, language())}</p>
        <For each={refusal.names}>
          {(name, index) => (
            <Checkbox
              label={t().mayGetBye({ name })}
              checked={chosen[index()] ?? false}
              onChange={(ticked) => setChosen(index(), ticked)}
            />
          )}
        </For>
      </>
    ),
  })
  return confirmed ? untrack(() => refusal.players.filter((_, index) => chosen[index])) : []
}

async function withOverrides(refusal: Block, command: PairCommand): Promise<PairCommand | null> {
  const chosen = await askWhoGivesWay(refusal)
  const overrideByePreferences = [...(command.overrideByePreferences ?? []), ...chosen]
  return chosen.length > 0 ? { ...command, overrideByePreferences } : null
}

export default {
  order: 30,
  askAbout: (refusal, command) =>
    refusal.code === 'bye-preferences-block' ? withOverrides(refusal, command) : undefined,
} satisfies DeskExtension
