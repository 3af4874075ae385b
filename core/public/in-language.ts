import { publicText } from '#locales/public'
import type { Language } from '../../locales/languages'
import { remembered, rememberedPer } from '../maps'
import type { Player } from '../model'
import type { PublicTournament } from './model'
import { anonymousNumber } from './names'

/** "Anonymous 12". */
export const anonymousName = (player: Pick<Player, 'id'>, language: Language): string =>
  publicText[language].anonymous({ number: anonymousNumber(player) })

const translationsOf = rememberedPer((event: PublicTournament) => {
  const hasHidden = event.players.some(({ hidden }) => hidden)
  return remembered((language: Language): PublicTournament => {
    if (!hasHidden) return event
    const players = event.players.map((each) => (each.hidden ? { ...each, name: anonymousName(each, language) } : each))
    return { ...event, players }
  })
})

/** A projection serves every language, so hidden players get their names only before it is drawn or searched. */
export const inLanguage = (event: PublicTournament, language: Language): PublicTournament =>
  translationsOf(event)(language)
