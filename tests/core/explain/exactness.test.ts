import { expect, test } from 'vitest'
import { diffOfChange } from '../../../core/systems/dutch/explain/diff'
import { firstDifference, pairLiterally } from '../dutch/literal'
import { playersOf } from '../dutch/literal/players'
import { candidates } from '../dutch/literal/sequence'
import { randomField } from '../dutch/random-fields'
import { ask, questionsOf, studied } from './support'

/** Set ROUNDCALL_DEPTH to run that many times as many fields. */
const depth = Number(process.env.ROUNDCALL_DEPTH ?? 1)

const idsOf = (players) => players.map(({ id }) => id)
const spell = ({ pairs }) =>
  pairs
    .map((pair) => idsOf(pair).sort().join('-'))
    .sort()
    .join(' ')

/** The alternative in the enumerator's terms, on the whole field, with the brackets above the question held fixed. */
function literalAlternative(input, real, question, other) {
  const scoreOf = (id) => input.scores[input.ids.indexOf(id)]
  const from = question.kind === 'float' ? question.from : Math.max(scoreOf(question.player), scoreOf(other))
  const above = real.brackets.filter(({ score }) => score > from)
  const forcedPairs = above.flatMap(({ pairs }) => pairs.map(idsOf))
  const downfloaters = idsOf(above.at(-1)?.downfloaters ?? []).map((player) => ({ player, from: above.at(-1).score }))
  if (question.kind === 'bye') {
    return input.byeWishes[other] === 'never' ? null : pairLiterally(input, { forcedPairs, downfloaters, bye: other })
  }
  if (question.kind === 'pair') forcedPairs.push([question.player, other])
  else downfloaters.push({ player: other, from })
  const stays = question.kind === 'float' ? [{ player: question.player, on: from }] : []
  return pairLiterally(input, { forcedPairs, downfloaters, stays })
}

/** What the enumerator makes of it: the rule or criterion, with both values, or the step of Article 4. */
function literalVerdict(input, real, other) {
  if (!other) return { lost: 'impossible' }
  const [score, wish] = [(id) => input.scores[input.ids.indexOf(id)], (id) => input.byeWishes[id]]
  const [one, two] = [real.byes[0], other.byes[0]]
  if ((wish(one) === 'must') !== (wish(two) === 'must')) return { lost: 'bye-preference' }
  if (score(one) !== score(two)) return { lost: 'C5', real: [score(one)], other: [score(two)] }
  if (wish(one) !== wish(two)) return { lost: 'bye-preference' }
  const at = real.brackets.findIndex((bracket, index) => spell(bracket) !== spell(other.brackets[index]))
  const [chosen, forced] = [real.brackets[at], other.brackets[at]]
  const id = firstDifference(forced.values, chosen.values)?.id
  if (id) return { lost: id, score: chosen.score, real: chosen.values[id], other: forced.values[id] }
  return { lost: literalStep(input, real.brackets[at - 1]?.downfloaters ?? [], chosen, forced), score: chosen.score }
}

/** Walks the sequence of Article 4 to both candidates, and names the outermost loop that moved between them. */
function literalStep(input, mdps, chosen, forced) {
  const residents = playersOf(input).filter(({ score }) => score === chosen.score)
  const mdpPairs = ({ pairs }) => pairs.filter(([higher]) => higher.score > chosen.score)
  const sequence = [...candidates(mdps, residents, chosen.pairs.length, mdpPairs(chosen).length, () => true)].map(spell)
  expect(sequence.indexOf(spell(chosen))).toBeLessThan(sequence.indexOf(spell(forced)))
  const differ = (read) => String(read(chosen)) !== String(read(forced))
  if (differ((each) => mdpPairs(each).map(([mdp]) => mdp.id))) return 'moved-down'
  if (differ((each) => mdpPairs(each).map(([, opponent]) => opponent.id))) return 'opponent'
  return differ(({ pairs }) => pairs.map(([higher]) => higher.id).sort()) ? 'exchange' : 'transposition'
}

function summary(verdict) {
  if (verdict.kind === 'order') return { lost: verdict.order.step, score: verdict.score }
  if (verdict.kind !== 'criterion') return { lost: verdict.kind }
  const [{ criterion, real, other }] = verdict.costs
  return { lost: criterion, real, other, ...(criterion !== 'C5' && { score: verdict.score }) }
}

function wholeRound(study, { player, change }) {
  const { real, other } = diffOfChange(study, player, change)
  const kept = study.field.answer.pairs.filter((pair) => !real.boards.includes(pair))
  return [...kept, ...other.boards, ...(change.bye ? [change.bye] : [])].map(String).sort()
}

test('every alternative loses, on the criterion or step that the literal enumerator finds', {
  timeout: 60_000 * depth,
}, () => {
  const seen = new Set()
  for (let seed = 0; seed < 200 * depth; seed++) {
    const input = randomField(seed, 4 + (seed % (depth > 1 ? 7 : 5)))
    const study = studied(input)
    if (!study) continue
    const real = pairLiterally(input)
    const asker = study.players[seed % study.players.length]
    const strangers = study.players.filter((each) => each !== asker && each !== study.opponentOf(asker))
    const meetings = strangers.map(({ id }) => ({ kind: 'pair', player: asker.id, other: id }))
    for (const question of [...questionsOf(study), ...meetings]) {
      for (const alternative of ask(study, question)) {
        const label = `seed ${seed}, ${JSON.stringify(question)}, ${alternative.player}`
        const expected = literalAlternative(input, real, question, alternative.player)
        expect(summary(alternative.verdict), label).toEqual(literalVerdict(input, real, expected))
        expect(alternative.verdict.better ?? false, label).toBe(false)
        if (expected) {
          expect(wholeRound(study, alternative), label).toEqual(
            [...expected.pairs, ...expected.byes].map(String).sort(),
          )
        }
        seen.add(summary(alternative.verdict).lost)
      }
    }
  }
  const steps = ['moved-down', 'opponent', 'exchange', 'transposition']
  const criteria = 'C5 C6 C7 C8-count C8-scores C9 C12 C13 C14 C15 C16 C17 strong-wish weak-wish'.split(' ')
  expect([...seen]).toEqual(expect.arrayContaining(['impossible', 'bye-preference', ...criteria, ...steps]))
})
