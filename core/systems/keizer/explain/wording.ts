import { keizerExplanationsText } from '#locales/keizer-explanations'
import { describeNote, withNotes } from '../../explaining/notes'
import type { Reason, Story, Topic } from '../../explaining/topics'
import type { Voice } from '../../explaining/voice'
import type { KeizerAccount } from '../engine/account'
import type { KeizerNote } from './hindsight'
import type { KeizerFact, OnLadder } from './stories'

/** "Anna Visser (place 3)". */
function withPlace({ language, name }: Voice, { id, place }: OnLadder): string {
  const text = keizerExplanationsText[language]
  return place === null ? text.new({ name: name(id) }) : text.placed({ name: name(id), place })
}

function describeNewcomer(voice: Voice, fact: Extract<KeizerFact, { fact: 'newcomer' }>): string {
  const { newcomer } = keizerExplanationsText[voice.language]
  const name = voice.name(fact.player)
  const [after, before] = [fact.after, fact.before].map((neighbour) => neighbour && withPlace(voice, neighbour))
  if (after && before) return newcomer.between({ name, after, before })
  if (after) return newcomer.last({ name, after })
  return before ? newcomer.first({ name, before }) : newcomer.alone({ name })
}

function describeFact(voice: Voice, fact: KeizerFact): string {
  const { language, common, name, names, list } = voice
  const text = keizerExplanationsText[language]
  switch (fact.fact) {
    case 'nearest': {
      const [higher, lower] = [withPlace(voice, fact.higher), withPlace(voice, fact.lower)]
      return (fact.isNext ? text.nearest : text.nearestAllowed)({ higher, lower })
    }
    case 'newcomer':
      return describeNewcomer(voice, fact)
    case 'already-met': {
      const games = fact.games.map(({ player, round }) => common.inRound({ name: name(player), round }))
      return text.alreadyMet({ name: name(fact.higher), games: list(games) })
    }
    case 'absent-between':
      return text.absentBetween({ count: fact.count })
    case 'paired-higher':
    case 'has-bye':
    case 'kept-apart':
    case 'rest-unpairable':
      return text.passed[fact.fact]({ names: names(fact.players) })
    case 'needed-to-pair':
      return text.neededToPair({ names: names(fact.players) })
    case 'had-full-point-bye':
      return text.hadFullPointBye({ names: names(fact.players) })
    case 'stranded': {
      const players = { instead: name(fact.instead), name: name(fact.player) }
      return fact.higher ? text.stranded({ ...players, higher: name(fact.higher) }) : text.strandedByBye(players)
    }
    case 'own-rule':
      return `${common.ownRuleApplied} ${common.askForMore}`
    case 'unknown':
      return common.askTheArbiter
    case 'rematch':
      return text.rematch[fact.because]({ names: names(fact.pair), round: fact.round })
    case 'fewer-whites':
      return text.fewerWhites({ name: name(fact.player), whites: fact.whites, others: fact.others })
    case 'lower-place':
      return text.lowerPlace({ name: name(fact.player), whites: fact.whites })
    case 'odd-field':
      return common.oddField({ size: fact.size })
    case 'bye': {
      const { id, place } = fact.player
      const taker = { name: name(id), byes: fact.byes }
      return place === null ? text.byeOfNewcomer(taker) : text.bye({ ...taker, place })
    }
  }
}

function describeKeizerNote(voice: Voice, note: KeizerNote): string {
  if (note.fact !== 'places-of-then') return describeNote(voice, note)
  const { notes } = keizerExplanationsText[voice.language]
  const then = note.afterRound > 0 ? notes.placesOfThen({ round: note.afterRound }) : notes.startingOrderOfThen
  const today = note.today.map((player) => withPlace(voice, player))
  return today.length > 0 ? `${then} ${notes.placesToday({ places: voice.list(today) })}` : then
}

/** One player's round in words. */
export function keizerTopics(
  voice: Voice,
  stories: readonly Story<KeizerFact>[],
  notes: readonly KeizerNote[] = [],
): Topic[] {
  return withNotes(
    stories.map(({ kind, facts }) => ({ kind, reasons: facts.map((fact) => ({ text: describeFact(voice, fact) })) })),
    notes.map((note) => describeKeizerNote(voice, note)),
  )
}

/** Which rematches the round allowed, said once for all its boards. */
export function repeatReasons({ language }: Voice, { repeatsByRule, repeatsUpTo }: KeizerAccount): Reason[] {
  const text = keizerExplanationsText[language]
  return [
    { text: repeatsByRule > 0 ? text.repeatsByRule({ round: repeatsByRule }) : text.noRepeats },
    ...(repeatsUpTo > repeatsByRule ? [{ text: text.repeatsNeeded({ round: repeatsUpTo }) }] : []),
  ]
}
