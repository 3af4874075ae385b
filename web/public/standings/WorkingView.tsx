import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { tieBreaksText } from '#locales/tie-breaks'
import type { ParticipantId } from '../../../core/model'
import type { Ranking } from '../../../core/standings/ranking'
import { definitionOf } from '../../../core/standings/tie-breaks/codes'
import { type EncounterRun, formatDecimal, type Part } from '../../../core/standings/tie-breaks/working'
import { formatOutcome } from '../../../core/views/crosstable'
import type { Language } from '../../../locales/languages'
import { describeTieBreak } from './describe-tie-break'
import { nameIn } from './view'
import { methodWords, partWords, runWords } from './working-words'

interface Wording {
  table: Ranking
  language: Language
}

/** A card has hundreds of these rows, so they are plain markup: on the server each `Show` adds much to a row's cost. */
function partRow(part: Part, table: Ranking, language: Language): JSX.Element {
  const text = publicStandingsText[language]
  const { of, factors } = part
  const [round, subject, outcome] =
    'board' in of
      ? ['', text.board({ board: of.board }), '']
      : [String(of.round), nameIn(table, of.opponent) || text.kinds[of.kind], formatOutcome(of)]
  const words = partWords(part, language)
  const value = part.unshown ? '–' : formatDecimal(part.value)
  return (
    <tr>
      <td class="numeric slim muted">{round}</td>
      <td>
        {subject}
        {words && <small>{words}</small>}
      </td>
      <td class="centred slim muted">{outcome}</td>
      <td class="numeric slim">
        {factors && <span class="muted">{`${factors.map(formatDecimal).join(' × ')} = `}</span>}
        {part.cut ? <s>{value}</s> : value}
      </td>
    </tr>
  )
}

/** Beyond this, a list of everyone who is level explains nothing. */
const MOST_MEMBERS_LISTED = 12

function Run(props: Wording & { run: EncounterRun }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const onScore = (): string => (props.run.score ? `, ${tieBreaksText[props.language][props.run.score]}` : '')
  return (
    <div class="working-run small">
      <p>
        <b>{`${t().among({ count: props.run.members.length })}${onScore()}.`}</b> {runWords(props.run, t())}
      </p>
      <Show when={props.run.members.length <= MOST_MEMBERS_LISTED}>
        <ul>
          <Index each={props.run.members}>
            {(member) => (
              <li>
                {`${nameIn(props.table, member().id)}: ${formatDecimal(member().points)}`}
                <Show when={member().atMost > member().points}>
                  <span class="muted">{` (${t().atMost({ points: formatDecimal(member().atMost) })})`}</span>
                </Show>
              </li>
            )}
          </Index>
        </ul>
      </Show>
    </div>
  )
}

/** One tie-break value taken apart, so that a player can add it up. */
export function WorkingView(props: Wording & { id: ParticipantId; column: number }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const working = createMemo(() => props.table.working(props.id, props.column))
  const runs = (): readonly EncounterRun[] => {
    const { method } = working()
    return method.kind === 'encounter' ? method.runs : []
  }
  return (
    <Show when={props.table.columns[props.column]}>
      {(column) => {
        const totalLabel = (): string => {
          const { kind } = working().method
          if (kind === 'mean') return t().mean
          return ['sum', 'koya', 'encounter'].includes(kind) ? t().total : column().code
        }
        return (
          <div class="working stack tight">
            <p class="muted small">
              {describeTieBreak(column(), props.language)} (
              {t().article({ article: definitionOf(column().name).article })})
            </p>
            <Show when={working().parts.length > 0}>
              <table class="table">
                <thead>
                  <tr>
                    <th scope="col">{t().round}</th>
                    <th scope="col">{t().opponent}</th>
                    <th scope="col">{t().result}</th>
                    <th scope="col" class="numeric">
                      {t().counts}
                    </th>
                  </tr>
                </thead>
                <tbody>
                  <For each={working().parts}>{(part) => partRow(part, props.table, props.language)}</For>
                </tbody>
                <Show when={working().value !== null}>
                  <tfoot>
                    <tr>
                      <th scope="row" colSpan={3}>
                        {totalLabel()}
                      </th>
                      <td class="numeric">{formatDecimal(working().value)}</td>
                    </tr>
                  </tfoot>
                </Show>
              </table>
            </Show>
            <Index each={runs()}>{(run) => <Run run={run()} table={props.table} language={props.language} />}</Index>
            <Show when={methodWords(working(), column(), t())}>{(words) => <p class="small">{words()}</p>}</Show>
          </div>
        )
      }}
    </Show>
  )
}
