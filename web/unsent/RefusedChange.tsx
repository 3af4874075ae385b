import { createMemo, createSignal, type JSX, Match, Show, Switch } from 'solid-js'
import { conflictsText } from '#locales/conflicts'
import { unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import { formatResult, type Result, type Tournament } from '../../core/model'
import { roundOf } from '../../core/tournament/update'
import { describeFailure, keepsItsBoards, type Outbox, type Unsent, wasNotJudged } from '../api'
import { Button, lazyPart, showFailure, useLanguage, useText } from '../ui'
import { type BoardsChoice, boardsChoice, checkAndSend } from './choices'
import { describeReplaced } from './replaced'

const BoardsDialog = lazyPart(() => import('./BoardsDialog'))

interface RefusedChangeProps {
  outbox: Outbox
  unsent: Unsent
  tournament: Tournament | undefined
  describe: (command: CommandInput) => string
  onDiscard: () => void
}

interface TwoResults {
  readonly mine: Result | null
  readonly theirs: Result | null
}

/** For a result that met somebody else's on the same game. */
function twoResults({ command, refusal }: Unsent, tournament: Tournament | undefined): TwoResults | undefined {
  if (command.type !== 'set-result' || refusal?.code !== 'board-changed' || !tournament) return undefined
  const board = roundOf(tournament, command.round)?.boards.find(
    ({ white, black }) => white === command.expect?.white && black === command.expect.black,
  )
  if (!board) return undefined
  return board.result === command.result ? undefined : { mine: command.result, theirs: board.result }
}

/** One change that is not saved: what it was, why, and the ways on. */
export function RefusedChange(props: RefusedChangeProps): JSX.Element {
  const [t, language] = [useText(unsentText), useLanguage()]
  const [choice, setChoice] = createSignal<BoardsChoice>()
  const results = createMemo(() => twoResults(props.unsent, props.tournament))
  const written = (result: Result | null): string => (result ? formatResult(result) : t().cleared)
  const title = (): string => props.describe(props.unsent.command)

  function reason(): string {
    const [{ refusal }, both] = [props.unsent, results()]
    if (both) return t().otherResult({ result: written(both.theirs) })
    if (refusal?.code === 'effect-differs' && refusal.replaces) {
      const facts = refusal.replaces.map((each) => describeReplaced(each, props.tournament, language()))
      return [conflictsText[language()].meanwhile, ...facts].join(' ')
    }
    // The usual sentences for these speak of a request, or read as if the board or the player did not exist.
    if (refusal?.code === 'not-found' || refusal?.code === 'set-aside' || refusal?.code === 'key-reused') {
      return t().reasons[refusal.code]
    }
    return refusal ? describeFailure(refusal, language()) : ''
  }

  async function takeMine(): Promise<void> {
    const outcome = (await props.outbox.tryAgain(props.unsent))?.outcome
    if (outcome?.ok === false) showFailure(outcome.error)
    else if (outcome?.value.warnings.length) await checkAndSend(props.outbox, props.unsent, title())
    else if (outcome) await props.outbox.replace(props.unsent.key, outcome.value.unsent)
  }

  const compare = async (): Promise<void> => void setChoice(await boardsChoice(props.outbox, props.unsent, title()))

  const Discard = (): JSX.Element => (
    <Button size="small" onClick={props.onDiscard}>
      {t().discard}
    </Button>
  )

  return (
    <li>
      <span>
        {title()}. {reason()}
      </span>
      <div class="row">
        <Switch
          fallback={
            <>
              <Button size="small" onClick={() => checkAndSend(props.outbox, props.unsent, title())}>
                {t().checkAndSend}
              </Button>
              <Discard />
            </>
          }
        >
          <Match when={results()}>
            {(both) => (
              <>
                <Button size="small" onClick={takeMine}>
                  {t().useMine({ result: written(both().mine) })}
                </Button>
                <Button size="small" onClick={() => props.outbox.discard([props.unsent.key])}>
                  {t().keepTheirs({ result: written(both().theirs) })}
                </Button>
              </>
            )}
          </Match>
          <Match when={wasNotJudged(props.unsent)}>
            <Button size="small" onClick={() => props.outbox.putBack([props.unsent.key])}>
              {t().sendAgain}
            </Button>
            <Discard />
          </Match>
          <Match when={keepsItsBoards(props.unsent)}>
            <Button size="small" variant="primary" onClick={compare}>
              {t().compare}
            </Button>
          </Match>
        </Switch>
      </div>
      <Show when={choice()} keyed>
        {(open) => <BoardsDialog {...open} onClose={() => setChoice(undefined)} />}
      </Show>
    </li>
  )
}
