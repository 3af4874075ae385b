import { dequal } from 'dequal'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { keizerExplanationsText } from '#locales/keizer-explanations'
import type { PlayerId, Round } from '../../../../core/model'
import { seatedIn } from '../../../../core/systems/explaining/hand-edits'
import type { Reason } from '../../../../core/systems/explaining/topics'
import { keizerExplainer } from '../../../../core/systems/keizer/explain/explainer'
import type { KeizerField } from '../../../../core/systems/keizer/explain/field'
import { keizerHindsight, keizerNotes } from '../../../../core/systems/keizer/explain/hindsight'
import { accountOfKeizer, keizerStories } from '../../../../core/systems/keizer/explain/stories'
import { keizerTopics, repeatReasons } from '../../../../core/systems/keizer/explain/wording'
import { useTournament } from '../../../api'
import { Explained } from '../../../explain/Explained'
import { BoardLabel, ByeLabel, Opponents } from '../../../explain/labels'
import { CategoryHeading, createBoardNumbers, useVoice } from '../../../explain/parts'
import { Reasons } from '../../../public/explain/Reasons'
import { Notice, useText } from '../../../ui'

function FieldExplained(props: { field: KeizerField; round: Round }): JSX.Element {
  const live = useTournament()
  const t = useText(keizerExplanationsText)
  const voice = useVoice()
  const numberOf = createBoardNumbers(() => props.round)
  const account = createMemo(() => accountOfKeizer(props.field))
  const hindsight = createMemo(() => keizerHindsight(live.tournament(), props.field), undefined, { equals: dequal })
  function reasonsFor(id: PlayerId): Reason[] {
    const stories = keizerStories(props.field, id, { newcomers: hindsight().newcomers })
    const notes = keizerNotes(props.field, hindsight(), id, stories)
    return keizerTopics(voice(), stories, notes).flatMap(({ reasons }) => reasons)
  }
  return (
    <>
      <CategoryHeading category={props.field.category} />
      <Show when={account()} fallback={<Notice tone="warning">{t().otherEngine}</Notice>}>
        {(made) => (
          <>
            <Reasons reasons={repeatReasons(voice(), made())} text={voice().common} />
            <div class="board-cards">
              <Show when={made().bye}>
                {(bye) => (
                  <article class="card stack tight">
                    <h3>
                      <ByeLabel isKept={seatedIn(props.round).byes.includes(bye().player)} />
                    </h3>
                    <p class="pair">{voice().listed(bye().player)}</p>
                    <Reasons reasons={reasonsFor(bye().player)} text={voice().common} />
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
                      <Opponents white={voice().listed(board.white)} black={voice().listed(black)} />
                      <Reasons reasons={reasonsFor(board.higher)} text={voice().common} />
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

export default function KeizerRound(props: { round: Round }): JSX.Element {
  return (
    <Explained explainer={keizerExplainer} round={props.round}>
      {(basis) => <For each={basis.fields}>{(field) => <FieldExplained field={field} round={props.round} />}</For>}
    </Explained>
  )
}
