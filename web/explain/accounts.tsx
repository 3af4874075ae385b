import { dequal } from 'dequal'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { explainText } from '#locales/explain'
import type { PlayerId, Round } from '../../core/model'
import type { Reason } from '../../core/systems/dutch/explain/rules'
import {
  type Basis,
  type BergerField,
  type KeizerField,
  movedByHand,
  seatedIn,
} from '../../core/systems/explaining/basis'
import { withNotes } from '../../core/systems/explaining/notes'
import { keizerHindsight, keizerNotes } from '../../core/systems/keizer/explain/hindsight'
import { accountOfKeizer, keizerStories } from '../../core/systems/keizer/explain/stories'
import { keizerTopics, repeatReasons } from '../../core/systems/keizer/explain/wording'
import { reversalReasons, tableEntry, tableNumber, tableReasons } from '../../core/systems/round-robin/explain/wording'
import { describeMatch } from '../../core/systems/team-swiss/explain'
import { nameList } from '../../core/text/facts'
import { teamNameOf } from '../../core/tournament/teams'
import { useTournament } from '../api'
import { BrokenRules } from '../pairings/hand-edits/BrokenRules'
import { Reasons } from '../public/explain/Reasons'
import { Badge, Notice, useLanguage, useText } from '../ui'
import { CategoryHeading, createBoardNumbers, useVoice } from './parts'

export function HandEditNotice(props: { round: Round; basis: Basis }): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
  const voice = useVoice()
  function moved(): string[] {
    if (!('fields' in props.basis) || ('afterwards' in props.basis && props.basis.afterwards)) return []
    const answers = props.basis.fields.map(({ answer }) => answer)
    return [...movedByHand(answers, seatedIn(props.round))].map(voice().name)
  }
  return (
    <>
      <Show when={moved().length > 0}>
        <Notice tone="warning" title={t().editedTitle}>
          {t().edited({ names: nameList(moved()) })}
        </Notice>
      </Show>
      <BrokenRules tournament={live.tournament()} round={props.round} />
    </>
  )
}

export function BoardLabel(props: { number: number | undefined }): JSX.Element {
  const t = useText(explainText)
  return (
    <Show when={props.number} fallback={<Badge tone="warning">{t().changedByHand}</Badge>}>
      {(number) => t().board({ board: number() })}
    </Show>
  )
}

/** The heading of the bye that the system gave. */
export function ByeLabel(props: { isKept: boolean }): JSX.Element {
  const t = useText(explainText)
  return (
    <>
      {t().bye} {!props.isKept && <BoardLabel number={undefined} />}
    </>
  )
}

function Pair(props: { white: string; black: string }): JSX.Element {
  return (
    <p class="pair">
      <span>
        <span class="side" data-colour="white" /> {props.white}
      </span>{' '}
      <span>
        <span class="side" data-colour="black" /> {props.black}
      </span>
    </p>
  )
}

export function KeizerAccountView(props: { field: KeizerField; round: Round }): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
  const voice = useVoice()
  const numberOf = createBoardNumbers(() => props.round)
  const account = createMemo(() => accountOfKeizer(props.field))
  const hindsight = createMemo(() => keizerHindsight(live.tournament(), props.field), undefined, { equals: dequal })
  function reasonsFor(id: PlayerId): Reason[] {
    const stories = keizerStories(props.field, id, { newcomers: hindsight().newcomers })
    const notes = keizerNotes(props.field, hindsight(), id, stories)
    return withNotes(voice(), keizerTopics(voice(), stories), notes).flatMap(({ reasons }) => reasons)
  }
  return (
    <>
      <CategoryHeading category={props.field.category} />
      <Show when={account()} fallback={<Notice tone="warning">{t().otherEngine}</Notice>}>
        {(made) => (
          <>
            <Reasons reasons={repeatReasons(voice(), made())} text={voice().text} />
            <div class="board-cards">
              <Show when={made().bye}>
                {(bye) => (
                  <article class="card stack tight">
                    <h3>
                      <ByeLabel isKept={seatedIn(props.round).byes.includes(bye().player)} />
                    </h3>
                    <p class="pair">{voice().listed(bye().player)}</p>
                    <Reasons reasons={reasonsFor(bye().player)} text={voice().text} />
                  </article>
                )}
              </Show>
              <For each={made().boards}>
                {(board) => {
                  const black = board.white === board.higher ? board.lower : board.higher
                  return (
                    <article class="card stack tight">
                      <h3>
                        <BoardLabel number={numberOf([board.white, black])} />
                      </h3>
                      <Pair white={voice().listed(board.white)} black={voice().listed(black)} />
                      <Reasons reasons={reasonsFor(board.higher)} text={voice().text} />
                    </article>
                  )
                }}
              </For>
            </div>
          </>
        )}
      </Show>
    </>
  )
}

export function RoundRobinAccount(props: { field: BergerField; round: Round }): JSX.Element {
  const t = useText(explainText)
  const voice = useVoice()
  const numberOf = createBoardNumbers(() => props.round)
  const numbered = (id: PlayerId): string => `${tableNumber(props.field, id)}. ${voice().listed(id)}`
  const reasons = () => [...tableReasons(props.field, voice(), props.round), ...reversalReasons(props.field, voice())]
  return (
    <>
      <CategoryHeading category={props.field.category} />
      <Reasons reasons={reasons()} text={voice().text} />
      <Show when={props.field.answer.pairs.length > 0}>
        <div class="table-frame">
          <table class="table">
            <thead>
              <tr>
                <th scope="col">{t().boardHeading}</th>
                <th scope="col">{t().inTable}</th>
                <th scope="col">{voice().text.colours.white}</th>
                <th scope="col">{voice().text.colours.black}</th>
              </tr>
            </thead>
            <tbody>
              <For each={props.field.answer.pairs}>
                {(pair) => (
                  <tr>
                    <th scope="row">{numberOf(pair) ?? t().changedByHand}</th>
                    <td>{tableEntry(props.field, pair)}</td>
                    <For each={pair}>{(id) => <td class="names">{numbered(id)}</td>}</For>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </div>
        <For each={props.field.answer.byes}>
          {(id) => <p>{voice().text.berger.rests(voice().name(id), tableNumber(props.field, id))}</p>}
        </For>
      </Show>
    </>
  )
}

export function TeamAccount(props: { round: Round }): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
  const language = useLanguage()
  return (
    <div class="board-cards">
      <For each={props.round.matches}>
        {(match) => (
          <article class="card stack tight">
            <h3>{t().match({ match: match.number })}</h3>
            <Pair
              white={teamNameOf(live.tournament(), match.white)}
              black={teamNameOf(live.tournament(), match.black)}
            />
            <For each={describeMatch(live.tournament(), props.round, match, language())}>
              {(sentence) => <p>{sentence}</p>}
            </For>
          </article>
        )}
      </For>
    </div>
  )
}
